import {flowed, type Line, paragraphs, type Span, type Tone} from '../state/words.js';
import type {Gauge, Note, PlayView} from '../views/play/play-view.js';
import type {BarContent} from './frame.js';
import type {Look} from './look.js';

const gaugeTones: Record<Gauge['meaning'], Tone> = {
	threat: 'red',
	life: 'red',
	power: 'magenta',
	score: 'yellow',
	gold: 'yellow',
	torch: 'yellow',
	time: 'yellow',
	countdown: 'yellow',
};

function gaugeLine({label, meaning, value, most, isUrgent, badge}: Gauge): Line {
	const figure = `${value}${most === undefined ? '' : `/${most}`}${badge && !badge.tone ? badge.sign : ''}`;
	return [
		{text: `${label} `, tone: 'grey'},
		{text: figure, tone: isUrgent ? 'red' : gaugeTones[meaning], strong: true},
		...(badge?.tone ? [{text: badge.sign, tone: badge.tone}] : []),
	];
}

function spaced(lines: readonly Line[]): Line {
	return lines.flatMap((line, index) => (index === 0 ? line : [{text: '  '}, ...line]));
}

function titleLine({title, shortTitle = title, tags = [], gauges}: PlayView, columns: number): Line {
	const line = columns < 50 ? shortTitle : title;
	const room = columns - (gauges.some(({meaning}) => meaning === 'countdown') ? 30 : 24);
	const words = line.map(({text}) => text).join('');
	const shown = tags.filter((_, index) => [words, ...tags.slice(index)].join(' · ').length <= room);
	return [...line, ...shown.map((tag): Span => ({text: ` · ${tag}`, tone: 'grey'}))];
}

/** One row where the terminal is wide enough or the gauges are few, and otherwise two. */
export function barsOf(view: PlayView, {columns}: Look): BarContent[] {
	const meaning = (...wanted: Gauge['meaning'][]): Line[] =>
		view.gauges.filter(gauge => wanted.includes(gauge.meaning)).map(gaugeLine);
	const [threats, means, progress] = [
		meaning('threat'),
		meaning('life', 'power'),
		meaning('score', 'time', 'countdown'),
	];
	const title = titleLine(view, columns);
	if (means.length === 0) return [{left: spaced(threats), centre: title, right: spaced(progress)}];
	if (columns >= 78) return [{left: spaced([...threats, title]), right: spaced([...means, ...progress])}];
	return [
		{left: spaced(threats.slice(0, 1)), centre: title, right: spaced(progress)},
		{left: spaced(means.slice(0, 1)), centre: spaced(threats.slice(1)), right: spaced(means.slice(1))},
	];
}

function noteLines(note: Note, width: number): Line[] {
	const wordings =
		'items' in note
			? note.items.map(items => flowed(items, width))
			: note.sentences.map(span => paragraphs([span], width));
	const lines = wordings.find(wording => wording.length === 1) ?? wordings.at(-1) ?? [];
	const {instead} = note;
	return instead ? lines.map((_, index) => (index === 0 ? instead : [])) : lines;
}

export function notesOf({notes}: PlayView, {rows}: Look, width: number): Line[] {
	return notes.filter(({isOptional}) => !isOptional || rows >= 24).flatMap(note => noteLines(note, width));
}
