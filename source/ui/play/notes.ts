import type {Note} from '../../app/views/play/play-view.js';
import {flowed, type Line, paragraphs} from '../../app/words.js';
import {broken, lengthOf} from '../writing.js';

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

/** Figures that play depends on, and that have no briefer form. They come before the rules. */
export function isVital(note: Note): boolean {
	return 'items' in note && !note.briefs;
}

function sharing(notes: readonly Note[]): Note {
	const wordings = Math.max(...notes.map(({briefs = []}) => briefs.length));
	return {
		items: Array.from({length: wordings}, (_, index) =>
			notes.map(({briefs = []}) => briefs.slice(0, index + 1).slice(-1)),
		),
		instead: notes[0]?.instead,
	};
}

/** The notes with just so many in full. Those that lose their rows share one, so that no rule is ever out of sight. */
export function withFullNotes(notes: readonly Note[], count: number): Note[] {
	const kept = notes.toSorted((a, b) => Number(isVital(b)) - Number(isVital(a))).slice(0, count);
	const brief = notes.filter(note => note.briefs && !kept.includes(note));
	return notes.flatMap(note => (kept.includes(note) ? note : note === brief[0] ? sharing(brief) : []));
}
