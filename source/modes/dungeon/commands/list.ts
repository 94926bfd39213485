import {dailyCommand, ofAnyPlay} from '../../../app/daily-command.js';
import type {Command} from '../../../app/mode.js';
import type {FlagKey} from '../../../cli/arguments.js';
import {floorsIn, ofBot, ofFloors, ofGenerate} from '../../../cli/batch.js';

const flags: readonly FlagKey[] = [...ofAnyPlay, 'floorSize', 'traps'];

export const commands: Readonly<Record<string, Command>> = {
	dungeon: {
		usage: ['dungeon', 'continue the living run, or start one'],
		flags,
		open: ({floorSize, traps}) => ({opening: {type: 'start-run', floorSize, traps}}),
	},
	'daily dungeon': dailyCommand('dungeon', flags, ['daily dungeon', "today's dungeon"]),
	'generate dungeon': {
		usage: ['generate dungeon | bot dungeon', ''],
		flags: [...ofGenerate, ...ofFloors],
		print: async flags => (await import('./generate.js')).runGenerateDungeon(floorsIn(flags)),
	},
	'bot dungeon': {
		flags: [...ofBot, ...ofFloors],
		print: async flags => (await import('./bot.js')).runBotDungeon(floorsIn(flags)),
	},
};
