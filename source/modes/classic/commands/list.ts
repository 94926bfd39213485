import {dailyCommand, ofAnyPlay} from '../../../app/daily-command.js';
import type {Command, Opening} from '../../../app/mode.js';
import {type FlagKey, type Flags, idleFlagsNotice, refuseMore} from '../../../cli/arguments.js';
import {batchIn, firstDigIn, ofBot, ofGenerate} from '../../../cli/batch.js';
import {checkSetup, type PresetName} from '../../../game/setup.js';
import {InputError} from '../../../text/input-error.js';
import {bbbvIn, setupIn} from './named-board.js';

const flags: readonly FlagKey[] = [...ofAnyPlay, 'level', 'judged', 'standard', 'noFlags', 'bbbv', 'timeLimit'];

async function givenBoard(flags: Flags, [input = '', ...extra]: readonly string[]): Promise<Opening> {
	if (input === '-')
		throw new InputError('Standard input cannot give both a board and the moves: name a file, or use analyze -.');
	const {readInput} = await import('../../../cli/read-input.js');
	const content = readInput(input);
	refuseMore(extra, 'a board from a file or an ID');
	if (content.kind === 'run-replay') return {opening: {type: 'view', replay: content.replay}};
	const {gameFrom, onlyRoom} = await import('../../../formats/index.js');
	if (content.kind === 'rooms')
		return {
			opening: {type: 'open-room', ...onlyRoom(content.rooms)},
			notice: idleFlagsNotice(
				flags,
				[...ofAnyPlay, 'level', 'standard', 'noFlags', 'bbbv', 'timeLimit'],
				'a room from a file or a code',
			),
		};
	const game = gameFrom(content, 'given');
	const asked = (['timeLimit', 'judged', 'standard', 'noFlags'] as const).filter(key => flags[key] !== undefined);
	const setup = {...game.setup, ...Object.fromEntries(asked.map(key => [key, flags[key]]))};
	if (game.seed !== undefined) checkSetup(setup);
	return {
		opening: {type: 'start-given', game: {...game, setup}},
		notice: idleFlagsNotice(flags, [...ofAnyPlay, 'level', 'bbbv'], 'a board from a file or an ID'),
	};
}

function presetCommand(name: PresetName): Command {
	return {
		flags,
		open: given => ({
			opening: {type: 'start-preset', name, bbbv: bbbvIn(given)},
			// A seeded command deals the same board for everyone, whatever the player's own setting.
			overrides: given.seed === undefined ? {} : {noGuess: false, noGuessLevel: 0, standard: false, judged: false},
		}),
	};
}

export const commands: Readonly<Record<string, Command>> = {
	beginner: {...presetCommand('beginner'), usage: ['beginner|intermediate|expert', '']},
	intermediate: presetCommand('intermediate'),
	expert: presetCommand('expert'),
	'<size>': {
		title: 'a classic game',
		usage: ['ROWS COLUMNS MINES', 'a custom board, from 2x2 to 255x255'],
		flags,
		takesWords: true,
		open: (given, words) => ({opening: {type: 'start-game', setup: setupIn(words, given)}}),
	},
	'<file>': {
		title: 'a board from a file or an ID',
		usage: ['FILE | GAME-ID | CODE', 'resume a saved game, or play a board or a room'],
		flags,
		takesWords: true,
		open: givenBoard,
	},
	daily: dailyCommand('classic', flags, ['daily', 'a board, the same for everyone on a UTC date']),
	generate: {
		usage: ['generate PRESET | ROWS COLUMNS MINES', ''],
		flags: [...ofGenerate, 'level', 'standard', 'bbbv'],
		takesWords: true,
		print: async (flags, words) =>
			(await import('./generate.js')).runGenerate({
				...batchIn(flags),
				setup: setupIn(words, flags),
				start: flags.start,
			}),
	},
	bot: {
		usage: ['bot PRESET | ROWS COLUMNS MINES', ''],
		flags: ofBot,
		takesWords: true,
		print: async (flags, words) =>
			(await import('./bot.js')).runBot({
				...batchIn(flags),
				first: firstDigIn(flags),
				layout: setupIn(words, flags),
			}),
	},
};
