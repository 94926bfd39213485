import {type AppState, type Entry, emit, say} from '../../../app/app-state.js';
import type {Feature} from '../../../app/feature.js';
import {copyPlay} from '../../../app/play/copying.js';
import {commitPlay, keepPlay} from '../../../app/play/plays.js';
import {playOf} from '../../../app/play/screen.js';
import {gameOf, gamePlayOf} from '../../../app/queries.js';
import {backEntry, showDialog} from '../../../app/stack.js';
import {exportFormats, gameIdOf, saveText} from '../../../formats/index.js';
import {type Game, isOver} from '../../../game/game.js';
import {InputError} from '../../../text/input-error.js';

const saveName = 'saved_game.txt';

function finishedGame(state: AppState): Game {
	const game = gameOf(state);
	if (!game || !isOver(game)) throw new InputError('A board can be shared once its game is over.');
	if (game.seed !== undefined) throw new InputError('This game ended before its mines were laid.');
	return game;
}

export function copyGame(state: AppState): AppState {
	return copyPlay(state, gamePlayOf(state), () => {
		const {board, start} = finishedGame(state);
		return {what: 'The game ID', text: gameIdOf(board.field, start)};
	});
}

export function saveGame(state: AppState, overwrite = false): AppState {
	const content = saveText({...gamePlayOf(state).game, practice: true});
	// Keeping it first finds out whether another copy has gone on with it, or the disk cannot take it.
	return emit(keepPlay(state), {
		type: 'write-file',
		name: saveName,
		content,
		overwrite,
		retry: {type: 'save', overwrite: true},
	});
}

export const sharingFeature: Feature = {
	handlers: {
		exports: state => {
			finishedGame(state);
			const entries = exportFormats.map(
				({name, extension}): Entry => ({label: name, value: `.${extension}`, action: {type: 'export', extension}}),
			);
			const text = [{text: 'The file goes in the current folder.'}];
			return showDialog(state, {title: 'Export', text, entries: [...entries, backEntry]});
		},

		export: (state, {extension, overwrite = false}) => {
			const game = finishedGame(state);
			const content = exportFormats.find(format => format.extension === extension)?.write(game) ?? '';
			const retry = {type: 'export', extension, overwrite: true} as const;
			return emit(state, {type: 'write-file', name: `minedelve-${game.id}.${extension}`, content, overwrite, retry});
		},

		written: (state, {name}) => {
			const play = playOf(state);
			if (play?.kind !== 'game' || isOver(play.game) || play.game.practice)
				return say(state, `Saved as ${name}.`, 'cyan');
			const practice = commitPlay(state, {
				...play,
				wasRanked: play.game.status === 'playing',
				game: {...play.game, practice: true},
			});
			return say(
				practice,
				`Saved as ${name}. The file gives the mines away, so this is now practice, and ends a streak.`,
				'cyan',
			);
		},

		'ask-overwrite': (state, {name, retry}) => {
			const entries: Entry[] = [
				{label: 'No, keep it', key: 'n', action: {type: 'dismiss'}},
				{label: 'Yes, overwrite it', key: 'y', tone: 'red', action: retry},
			];
			const text = [{text: `${name} already exists in this folder.`}];
			return showDialog(state, {title: 'Overwrite the file?', text, entries});
		},
	},
};
