import {InputError, printable} from '../board/text.js';
import {type Game, isOver} from '../classic/game.js';
import {exportFormats, gameIdOf, saveText} from '../formats/index.js';
import {dailyKey} from '../storage/records.js';
import {isFinished, subjectOf} from '../storage/session.js';
import {type AppState, type Entry, emit, type Handlers, say} from './app-state.js';
import {backEntry} from './more.js';
import {commitPlay} from './plays.js';
import {gameOf} from './queries.js';

const saveName = 'saved_game.txt';

function finishedGame(state: AppState): Game {
	const game = gameOf(state);
	if (!game || !isOver(game)) throw new InputError('A board can be shared once its game is over.');
	if (game.seed !== undefined) throw new InputError('This game ended before its mines were laid.');
	return game;
}

/** A daily gives its line of result, which spoils nothing; a run gives its seed, and a board its game ID. */
function shareOf(state: AppState): {what: string; text: string} {
	const {play, records} = state;
	const daily = play && records[dailyKey(play.kind)];
	if (play && isFinished(play) && daily && daily.date === subjectOf(play).daily)
		return {what: 'Your result', text: daily.result};
	if (play?.kind === 'run') {
		const {seed, floorSize, traps} = play.run;
		// The friend pastes this into a shell, where it must stay text.
		const word = /^\w[\w.-]*$/.test(seed) ? ` ${seed}` : `='${printable(seed).replaceAll("'", "'\\''")}'`;
		return {
			what: 'The command for this dungeon',
			text: `minedelve dungeon --seed${word} --floor-size ${floorSize} --traps ${traps}`,
		};
	}
	const {board, start} = finishedGame(state);
	return {what: 'The game ID', text: gameIdOf(board.field, start)};
}

export const sharingHandlers = {
	copy: state => {
		const {what, text} = shareOf(state);
		return say(emit(state, {type: 'copy', text}), `${what} is copied, and printed on exit.`, 'cyan');
	},

	save: (state, {overwrite = false}) => {
		const game = gameOf(state);
		if (!game) throw new InputError('A run saves itself after every move.');
		const content = saveText({...game, practice: true});
		return emit(state, {
			type: 'write-file',
			name: saveName,
			content,
			overwrite,
			retry: {type: 'save', overwrite: true},
		});
	},

	exports: state => {
		finishedGame(state);
		const entries = exportFormats.map(
			({name, extension}): Entry => ({label: name, value: `.${extension}`, action: {type: 'export', extension}}),
		);
		return {
			...state,
			dialog: {
				title: 'Export',
				text: [{text: 'The file goes in the current folder.'}],
				entries: [...entries, backEntry],
			},
		};
	},

	export: (state, {extension, overwrite = false}) => {
		const game = finishedGame(state);
		const content = exportFormats.find(format => format.extension === extension)?.write(game) ?? '';
		const retry = {type: 'export', extension, overwrite: true} as const;
		return emit(state, {type: 'write-file', name: `minedelve-${game.id}.${extension}`, content, overwrite, retry});
	},

	written: (state, {name}) => {
		const {play} = state;
		if (play?.kind !== 'game' || isOver(play.game) || play.game.practice)
			return say(state, `Saved as ${name}.`, 'cyan');
		const practice = commitPlay(state, {...play, game: {...play.game, practice: true}});
		return say(practice, `Saved as ${name}. The file gives the mines away, so this is now practice.`, 'cyan');
	},

	'ask-overwrite': (state, {name, retry}) => {
		const entries: Entry[] = [
			{label: 'No, keep it', key: 'n', action: {type: 'dismiss'}},
			{label: 'Yes, overwrite it', key: 'y', tone: 'red', action: retry},
		];
		return {
			...state,
			dialog: {title: 'Overwrite the file?', text: [{text: `${name} already exists in this folder.`}], entries},
		};
	},
} satisfies Partial<Handlers>;
