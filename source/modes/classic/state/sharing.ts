import {type AppState, emit, say} from '../../../app/app-state.js';
import type {Feature} from '../../../app/feature.js';
import {commitPlay, keepPlay} from '../../../app/play/plays.js';
import {playOf} from '../../../app/play/screen.js';
import {gamePlayOf} from '../../../app/queries.js';
import {noOrYes, showDialog} from '../../../app/stack.js';
import {saveText} from '../../../formats/save.js';
import {isOver} from '../../../game/game.js';

const saveName = 'saved_game.txt';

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
			const text = [{text: `${name} already exists in this folder.`}];
			return showDialog(state, {
				title: 'Overwrite the file?',
				text,
				entries: noOrYes('keep it', 'overwrite it', retry),
			});
		},
	},
};
