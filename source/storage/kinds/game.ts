import * as v from 'valibot';
import {gameSchema} from '../../formats/game-schema.js';
import {replayText} from '../../formats/replay-file.js';
import {type Game, isOver} from '../../game/game.js';
import {gameNoteOf} from '../../game/history.js';
import {replayOf} from '../../game/replay.js';
import {gameNotes} from '../game-notes.js';
import type {PlayBase, PlayKind} from './kind.js';

export type GamePlay = PlayBase & {
	readonly kind: 'game';
	readonly game: Game;
	/** It was ranked until a save gave its mines away. */
	readonly wasRanked?: boolean | undefined;
};

export const gameKind: PlayKind<GamePlay> = {
	schema: () => v.object({kind: v.literal('game'), game: gameSchema(), wasRanked: v.optional(v.boolean())}),
	subjectOf: play => play.game,
	boardOf: play => play.game.board,
	isFinished: play => isOver(play.game),
	mode: 'classic',
	owns: ({kind}) => kind === 'game',
	onCounted: ({game}, date, storage) => storage.notebook(gameNotes).add([gameNoteOf(game, date)]),
	isRanked: ({game}) => !game.practice && !game.assisted,
	asPractice: play => ({...play, wasRanked: true, game: {...play.game, practice: true}}),
	clock: {of: play => play.game.elapsed, put: (play, elapsed) => ({...play, game: {...play.game, elapsed}})},
	replayText: play => replayText(replayOf(play.game)),
};
