import type {Board} from '../board/board.js';
import type {Field} from '../board/field.js';
import type {Cell, Size} from '../board/grid.js';
import type {RuledRoom} from '../board/rules/room.js';
import type {Game} from '../game/game.js';
import type {Replay} from '../game/replay.js';
import type {RunReplay} from './frames/replay.js';

export type PositionContent = {
	readonly kind: 'position';
	readonly size: Size;
	/** The board's total, flagged mines included. A pasted position may not give it. */
	readonly mines: number | undefined;
	/** The number in each open cell. */
	readonly numbers: readonly (number | undefined)[];
	readonly flags: readonly Cell[];
	/** Present only where the file gives the whole layout. */
	readonly board?: Board | undefined;
};

/** `name` is short, and safe to show. */
export type GivenRoom = {readonly room: RuledRoom; readonly name?: string | undefined};

export type Content =
	| {readonly kind: 'game'; readonly game: Game}
	| {readonly kind: 'board'; readonly field: Field; readonly start?: Cell | undefined}
	| PositionContent
	| {readonly kind: 'rooms'; readonly rooms: readonly GivenRoom[]}
	| {readonly kind: 'run-replay'; readonly replay: RunReplay}
	/** `player` is short, and safe to show. */
	| {readonly kind: 'recording'; readonly replay: Replay; readonly player?: string | undefined};

/** A file both ways. The text is empty where the bytes are not text. */
export type Source = {readonly bytes: Uint8Array; readonly text: string};

/** How the player came by a board, which other programs rank a recording by. */
export type Origin = 'random' | 'standard' | 'no-guess' | 'judged' | 'known';

export type Format = {
	readonly name: string;

	/** Claims damaged files of the format too, so that `read` can name the fault. */
	readonly recognises: (source: Source) => boolean;
	/** Throws an InputError that names the line, or the byte, and the cause. */
	readonly read: (source: Source) => Content;
	/** Present where the player can export a game in this format. */
	readonly exporter?: {
		readonly extension: string;
		readonly write: (replay: Replay, origin: Origin) => string | Uint8Array;
	};
};
