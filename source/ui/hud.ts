import {fromColumns} from '../app/views/breakpoints.js';
import type {Gauge, PlayView} from '../app/views/play/play-view.js';
import {joined, type Line, type Span, type Tone} from '../app/words.js';
import type {Look} from './look.js';
import {clipped, lengthOf} from './writing.js';

/** Gold flies to the figure that `isPurse`. */
type BarLine = readonly (Span & {readonly isPurse?: boolean})[];

export type BarContent = {readonly left?: BarLine; readonly centre?: BarLine; readonly right?: BarLine};

const gaugeTones: Record<Gauge['meaning'], Tone> = {
	threat: 'white',
	life: 'red',
	power: 'cyan',
	score: 'yellow',
	gold: 'yellow',
	torch: 'yellow',
	time: 'white',
	countdown: 'yellow',
};

/** What is had, and what is missing. */
const pips: Partial<Record<Gauge['meaning'], string>> = {life: '♥♡', power: '◆◇', torch: '■·'};
const mostPips = 8;

function gaugeLine(
	{label, meaning, value, most, isDrawn, isUrgent, badge}: Gauge,
	isBrief: boolean,
	look: Look,
): BarLine {
	const tone = isUrgent ? 'red' : gaugeTones[meaning];
	const name: Span = {text: `${label} `, tone: 'grey'};
	const sign: Line = badge ? [{text: badge.sign, tone: badge.tone ?? tone, strong: true}] : [];
	const [full = '', empty = ''] = pips[meaning] ?? '';
	if (!isDrawn || !full || look.ascii || typeof value !== 'number' || Math.max(value, most ?? 0) > mostPips) {
		const isPlain = most === undefined || (isBrief && meaning !== 'life');
		return [
			name,
			{
				text: isPlain ? String(value) : `${value}/${most}`,
				tone,
				strong: true,
				isPurse: meaning === 'gold' || meaning === 'score',
			},
			...sign,
		];
	}
	return [
		...(meaning === 'torch' || (meaning === 'power' && !isBrief && look.columns >= fromColumns.wide) ? [name] : []),
		{text: full.repeat(Math.max(0, value)), tone},
		{text: empty.repeat(Math.max(0, (most ?? 0) - Math.max(0, value))), tone: 'grey'},
		...sign,
	];
}

const toned = (words: readonly string[], tone: Tone): Line[] => words.map(text => [{text, tone}]);

/** The fullest wording that fits. That a game no longer counts is the last thing to go. */
function titleLine({title, shortTitle = title, tags = [], unranked}: PlayView, room: number): Line {
	const tagged = (line: Line, words: readonly string[], ...last: string[]): Line =>
		joined([line, ...toned(words, 'grey'), ...toned(last, 'yellow')], ' · ');
	const notice = unranked === undefined ? [] : [unranked === 'practice' ? unranked : 'no record'];
	const wordings = [
		...(unranked === undefined ? [] : [tagged(title, tags, `${unranked}, no record`)]),
		...tags.map((_, index) => tagged(title, tags.slice(index), ...notice)),
		tagged(title, [], ...notice),
		tagged(shortTitle, [], ...notice),
	];
	return (
		wordings.find(line => lengthOf(line) <= room) ??
		clipped(tagged(notice.length > 0 ? [] : shortTitle, [], ...notice), room)
	);
}

function inARow(gauges: readonly Gauge[], look: Look, isBrief = true, gap = ' '): Line {
	const lines = gauges.map(gauge => gaugeLine(gauge, isBrief, look));
	return joined(lines, gap);
}

/** Gauges in the order given, more tightly where they must be, and without the last if even that fails. */
function gaugesLine(gauges: readonly Gauge[], room: number, look: Look): Line {
	if (gauges.length === 0) return [];
	const wordings = [inARow(gauges, look, false, '  '), inARow(gauges, look, true, '  '), inARow(gauges, look)];
	return wordings.find(line => lengthOf(line) <= room) ?? gaugesLine(gauges.slice(0, -1), room, look);
}

const oneRowFrom = 78;
const leastTitle = 8;
const fightGauges = 29;

/** A game has the classic bar: mines, title, time. A run has its place and its means, on two rows where it is narrow. */
export function barsOf(view: PlayView, look: Look, width: number, faceWidth: number): BarContent[] {
	const threats = gaugesLine(
		view.gauges.filter(({meaning}) => meaning === 'threat'),
		width,
		look,
	);
	const others = view.gauges.filter(({meaning}) => meaning !== 'threat');
	const room = width - lengthOf(threats) - 2;
	if (!others.some(({meaning}) => meaning === 'life')) {
		const right = gaugesLine(others, room, look);
		return [{left: threats, centre: titleLine(view, room - lengthOf(right) - faceWidth - 1), right}];
	}
	// A foe has better uses for the second row, and a fight has few gauges.
	const means = view.fight ? joined([inARow(others, look), threats]) : [];
	if (
		view.fight &&
		look.columns < oneRowFrom &&
		width - fightGauges > lengthOf(titleLine({...view, title: view.shortTitle ?? view.title, tags: []}, width))
	)
		return [{left: titleLine(view, width - lengthOf(means) - 1), right: means}];
	if (look.columns < oneRowFrom) {
		// What the second row cannot hold joins the first.
		const count = others.findLastIndex((_, last) => lengthOf(inARow(others.slice(0, last + 1), look)) <= width) + 1;
		const right = joined([gaugesLine(others.slice(count), room - leastTitle - 2, look), threats]);
		return [
			{left: titleLine(view, width - lengthOf(right) - 2), right},
			{centre: gaugesLine(others.slice(0, count), width, look)},
		];
	}
	const right = gaugesLine(others, room - leastTitle - 2, look);
	return [{left: joined([titleLine(view, room - lengthOf(right) - 2), threats]), right}];
}
