import type {Note} from '../app/views/play/play-view.js';
import {flowed, type Line, paragraphs} from '../app/words.js';
import {broken, lengthOf} from './writing.js';

export function noteLines(note: Note, width: number): Line[] {
	const wordings =
		'items' in note
			? note.items.map(items =>
					flowed(
						items.flatMap(item => (lengthOf(item) > width ? broken(item, width) : [item])),
						width,
					),
				)
			: note.sentences.map(span => paragraphs([span], width));
	const lines = wordings.find(wording => wording.length === 1) ?? wordings.at(-1) ?? [];
	const {instead} = note;
	return instead ? lines.map((_, index) => (index === 0 ? instead : [])) : lines;
}

/** Figures that play depends on, then rules, then what may be left out. */
export function rankOf(note: Note): number {
	return note.isOptional ? 2 : 'items' in note ? 0 : 1;
}

/** The notes with just so many in full. */
export function shortened(notes: readonly Note[], count: number): Note[] {
	const kept = notes.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, count);
	return notes.filter(note => kept.includes(note));
}
