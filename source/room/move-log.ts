import {pencilColours} from './play.js';
import {cellMoveTypes, type RoomMove} from './turn.js';

export type TimedRoomMove = {
	/** Milliseconds on the game's clock. */
	readonly time: number;
	readonly move: RoomMove;
};

/** A move as a word: "dig12", "tidy" or "note3=5". */
export function roomMoveText(move: RoomMove): string {
	if (move.type === 'note') return `note${move.letter}=${move.number ?? ''}`;
	if (move.type === 'wipe' && move.colour) return `wipe-${move.colour}`;
	return 'cell' in move ? `${move.type}${move.cell}` : move.type;
}

/** Undefined for a word that is no move. */
export function roomMoveIn(text: string): RoomMove | undefined {
	if (text === 'tidy' || text === 'wipe') return {type: text};
	const colour = pencilColours.find(each => text === `wipe-${each}`);
	if (colour) return {type: 'wipe', colour};
	const [, letter, number] = /^note(\d)=(\d?)$/.exec(text) ?? [];
	if (letter) return {type: 'note', letter: Number(letter), number: number ? Number(number) : null};
	const [, verb, cell] = /^(\D+)(\d{1,2})$/.exec(text) ?? [];
	const type = cellMoveTypes.find(each => each === verb);
	return type && {type, cell: Number(cell)};
}

export function roomLogEntry({time, move}: TimedRoomMove): string {
	return `${roomMoveText(move)}@${Math.round(time)} `;
}

export function roomMovesIn(log: string): TimedRoomMove[] {
	return Array.from(log.matchAll(/([^@ ]+)@(\d+) /g)).flatMap(([, text = '', time]) => {
		const move = roomMoveIn(text);
		return move ? [{time: Number(time), move}] : [];
	});
}

export function isRoomLog(text: string): boolean {
	return roomMovesIn(text).map(roomLogEntry).join('') === text;
}
