import {dailyCommand} from '../../../app/daily-command.js';
import type {Command} from '../../../app/mode.js';
import {floorsIn, ofBot, ofGenerate} from '../../../cli/batch.js';
import {delveFlags, delveOpening} from './request.js';

export const commands: Readonly<Record<string, Command>> = {
	delve: {
		usage: ['delve', 'continue the living delve, or choose a hero'],
		flags: delveFlags,
		open: flags => ({opening: delveOpening(flags)}),
	},
	'daily delve': dailyCommand('delve', delveFlags, ['daily delve', "today's delve"]),
	'generate delve': {
		usage: ['generate delve | bot delve', ''],
		flags: [...ofGenerate, 'floorSize', 'depth', 'hero', 'rank', 'pact'],
		print: async flags =>
			(await import('./generate.js')).runGenerateDelve({
				...floorsIn(flags),
				hero: flags.hero,
				rank: flags.rank,
				pacts: flags.pact?.split(','),
			}),
	},
	'bot delve': {
		flags: [...ofBot, 'floorSize', 'depth', 'hero', 'rank', 'pact', 'style', 'clues', 'noRelics'],
		print: async flags =>
			(await import('./bot.js')).runBotDelve({
				...floorsIn(flags),
				depth: flags.depth,
				style: flags.style,
				clues: flags.clues,
				refusesRelics: flags.noRelics,
				hero: flags.hero,
				rank: flags.rank,
				pacts: flags.pact?.split(','),
			}),
	},
};
