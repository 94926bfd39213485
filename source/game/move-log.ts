import {covers} from '../board/board.js';
import type {Mark, Move} from '../board/moves.js';

export type TimedMove = {
	/** Milliseconds on the game's clock. */
	readonly time: number;
	readonly move: Move;
};

const verbs = {d: 'dig', c: 'chord', a: 'flag-around', n: 'flag'} as const;
const marks = {f: covers.flag, q: covers.question, u: covers.hidden} as const;
const letters = new Map(Object.entries({...verbs, ...marks}).map(([letter, meaning]) => [meaning, letter]));

/** One entry of a log: a letter, a cell and a time, as in "d40@1250 ". Text keeps a long game cheap to save. */
export function logEntry({time, move}: TimedMove): string {
	const letter = letters.get(move.type === 'mark' ? move.mark : move.type);
	return `${letter}${move.cell}@${Math.round(time)} `;
}

export function isLog(text: string): boolean {
	return text.replace(/[dcanfqu]\d{1,5}@\d{1,15} /g, '') === '';
}

export function movesIn(log: string): TimedMove[] {
	return Array.from(log.matchAll(/(\w)(\d+)@(\d+)/g), ([, letter = '', digits, time]): TimedMove => {
		const cell = Number(digits);
		const mark: Mark | undefined = marks[letter as keyof typeof marks];
		const move: Move = mark ? {type: 'mark', cell, mark} : {type: verbs[letter as keyof typeof verbs], cell};
		return {time: Number(time), move};
	});
}

export function countMoves(log: string): number {
	let count = 0;
	for (let at = log.indexOf(' '); at !== -1; at = log.indexOf(' ', at + 1)) count++;
	return count;
}

/** A click that changed nothing. `before` is the index of the next move that did, since times may be equal. */
export type WastedClick = TimedMove & {readonly before: number};

/** As an entry of a log, with the index after it: "c40@1250^7 ". */
export function wastedEntry(click: WastedClick): string {
	return `${logEntry(click).trimEnd()}^${click.before} `;
}

export function isWastedLog(text: string): boolean {
	return text.replace(/[dcanfqu]\d{1,5}@\d{1,15}\^\d{1,9} /g, '') === '';
}

export function wastedIn(text: string): WastedClick[] {
	const indexes = Array.from(text.matchAll(/\^(\d+)/g), ([, digits]) => Number(digits));
	return movesIn(text).map((click, at) => ({...click, before: indexes[at] ?? 0}));
}

export type Button = 'left' | 'right' | 'chord';

/** The button of a mouse that a move stands for, whatever made it. */
export function buttonOf({type}: Move): Button {
	if (type === 'dig') return 'left';
	return type === 'chord' ? 'chord' : 'right';
}
