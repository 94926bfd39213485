import {exportFormats, gameIdOf} from '../../formats/index.js';
import {type Game, isOver} from '../../game/game.js';
import {InputError} from '../../text/input-error.js';
import {type AppState, type Entry, emit} from '../app-state.js';
import type {Feature} from '../feature.js';
import {copyPlay} from '../play/copying.js';
import {gameOf} from '../queries.js';
import {backEntry, showDialog} from '../stack.js';

function finishedGame(state: AppState): Game {
	const game = gameOf(state);
	if (!game || !isOver(game)) throw new InputError('A board can be shared once its game is over.');
	if (game.seed !== undefined) throw new InputError('This game ended before its mines were laid.');
	return game;
}

/** Apart from the classic mode, whose launch would otherwise load every format, and Node's cryptography. */
export const exportFeature: Feature = {
	handlers: {
		'copy-game-id': state =>
			copyPlay(state, () => {
				const {board, start} = finishedGame(state);
				return {what: 'The game ID', text: gameIdOf(board.field, start)};
			}),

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
	},
};
