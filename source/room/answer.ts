import {cellName} from '../board/coordinates.js';
import type {Size} from '../board/grid.js';
import {counted, listed} from '../text/phrases.js';
import {shortProof} from './explain/explain.js';
import {digGrades} from './play.js';
import type {DigEvent, RoomEvent} from './turn.js';

/** These words, with their capitals, are said nowhere else. */
export const digWords = {leap: 'Leap', deep: 'Deep leap', guess: 'Lucky guess'} as const;

/** The answer to a dig; none to a plain one. */
export function digAnswer(size: Size, {cell, grade, reason}: DigEvent): string | undefined {
	if (grade === 'plain') return undefined;
	const unproven = grade === 'guess' ? 'could have been a trap' : 'is too hard for the solver to check';
	return `${digWords[grade]}! ${reason ? shortProof(reason) : `${cellName(size, cell)} ${unproven}.`}`;
}

/** One line for a turn: the answer to its hardest dig, what Tidy did, or the hint. The end is the caller's to tell. */
export function turnAnswer(size: Size, events: readonly RoomEvent[]): string | undefined {
	const [first] = events;
	if (first?.type === 'hinted') return first.hint.text;
	const spared = events.find(event => event.type === 'spared');
	if (spared) return `${cellName(size, spared.cell)} is a trap. Nothing could be proven, so the guess is free.`;
	if (first?.type === 'tidied') {
		const opened = first.opened.length > 0 ? [`opened ${counted(first.opened.length, 'tile')}`] : [];
		const marked = first.traps.length > 0 ? [`marked ${counted(first.traps.length, 'trap')}`] : [];
		return `Tidy ${listed([...opened, ...marked]) || 'learnt more of what the clues mean, and opened nothing'}.`;
	}
	const digs = events.filter(event => event.type === 'dug');
	const [hardest] = digs.toSorted((a, b) => digGrades.indexOf(b.grade) - digGrades.indexOf(a.grade));
	return hardest && digAnswer(size, hardest);
}
