/**
 * One moment of a run or a room, as it was shown. Stored replays rest on this schema, and not on the views' own types:
 * it may gain optional parts and names, but none that it has may change its meaning.
 */
import * as v from 'valibot';
import {areaOf} from '../../board/grid.js';
import {wholeNumber} from '../../board/schema.js';
import {printable} from '../../text/printable.js';

type Schema = v.GenericSchema;

/** Whatever is not understood, being damaged or from a later release, is passed over. */
const maybe = <Part extends Schema>(part: Part) => v.fallback(v.optional(part), undefined);
const listOf = <Item extends Schema>(item: Item) =>
	v.pipe(
		v.fallback(v.array(maybe(item)), []),
		v.transform(items => items.filter((each): each is NonNullable<typeof each> => each !== undefined)),
	);

const text = v.pipe(v.string(), v.maxLength(2000), v.transform(printable));
const count = wholeNumber(0, 999);
const side = wholeNumber(1, 100);
const yes = v.fallback(v.boolean(), false);
const tone = v.picklist(['red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white', 'grey']);
const span = v.object({text, tone: maybe(tone), strong: maybe(v.boolean()), briefs: maybe(v.array(text))});
const line = listOf(span);
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const glyphs = v.pipe(text, v.nonEmpty());

const gauge = v.object({
	label: text,
	meaning: v.fallback(v.picklist(['threat', 'life', 'power', 'score', 'gold', 'torch', 'time']), 'power'),
	value: v.union([wholeNumber(Number.MIN_SAFE_INTEGER), text]),
	most: maybe(count),
	isDrawn: maybe(v.boolean()),
	isUrgent: maybe(v.boolean()),
	badge: maybe(v.object({sign: text, words: text, tone: maybe(tone)})),
});

const ofAnyNote = {
	id: maybe(text),

	instead: maybe(v.array(span)),
	briefs: maybe(v.array(span)),
};
const note = v.union([
	v.object({...ofAnyNote, sentences: v.pipe(v.array(span), v.nonEmpty())}),
	v.object({...ofAnyNote, items: v.pipe(v.array(listOf(line)), v.nonEmpty())}),
]);

/** The room, the guardian, or the build. Pictures are named by id, and one that is unknown is not drawn. */
const panelPart = v.object({
	id: maybe(text),
	heading: text,
	tone: maybe(tone),
	picture: maybe(text),
	text: line,
	items: maybe(v.array(v.tuple([text, text]))),
	icons: maybe(v.array(text)),
	isOwn: maybe(v.boolean()),
});

/** A foe, what it will do, and the leaps on offer. A blow's sum is in the frame's speech. */
const fight = v.object({
	name: text,
	picture: text,
	health: wholeNumber(),
	full: wholeNumber(1),
	shortName: maybe(text),
	hasFallen: maybe(v.boolean()),
	hasHeads: maybe(v.boolean()),
	facts: line,
	leaps: maybe(v.array(v.object({clues: count, worth: wholeNumber()}))),
});

const totals = v.array(v.nullable(count));
const board = v.pipe(
	v.object({
		width: side,
		height: side,
		tiling: maybe(v.picklist(['wide', 'hexagons'])),
		isBared: yes,
		totals: maybe(v.object({rows: totals, columns: totals})),
		/** Row by row, with a ring of walls. Only `tileFromText` reads them. */
		tiles: v.array(v.string()),
	}),
	v.check(({width, height, tiles}) => tiles.length === (width + 2) * (height + 2)),
);

const kind = v.object({letter: text, name: text});
const mapRoom = v.object({
	state: v.fallback(v.picklist(['rock', 'unseen', 'seen', 'cleared']), 'unseen'),
	isPresent: yes,
	isNext: yes,
	kinds: listOf(kind),
	doors: listOf(v.picklist(['N', 'E', 'S', 'W'])),
	words: v.fallback(v.object({title: text, note: maybe(text), brief: maybe(text), mayHoldStairs: maybe(v.boolean())}), {
		title: '?',
	}),
});
const map = v.pipe(
	v.object({
		name: text,
		outlook: text,
		width: side,
		height: side,
		rooms: v.array(mapRoom),
		present: wholeNumber(),
		kinds: listOf(kind),
	}),
	v.check(floor => floor.rooms.length === areaOf(floor) && floor.present < floor.rooms.length),
);

/** Each part up to `board` has the name that it has in a view, so a new one needs only its line here. */
const frameSchema = v.object({
	/** It changes with the room. */
	id: v.fallback(text, ''),
	title: line,
	shortTitle: maybe(v.array(span)),
	tags: listOf(text),
	gauges: listOf(gauge),
	notes: listOf(note),
	panel: listOf(panelPart),
	speech: line,
	fight: maybe(fight),
	place: maybe(
		v.object({
			palette: v.object({ground: colour, wall: colour, floor: colour, hidden: colour, accent: colour}),
			glyphs: v.object({wall: glyphs, floor: glyphs}),
		}),
	),
	light: maybe(v.object({source: v.tuple([count, count]), strength: v.pipe(v.number(), v.minValue(0), v.maxValue(1))})),
	monsters: maybe(v.array(v.object({id: text, letter: text, level: wholeNumber(1, 9), isKnown: yes}))),
	keeper: maybe(v.array(text)),
	hasLongTexts: yes,
	board: maybe(board),
	cursor: v.fallback(wholeNumber(), 0),
	hasCursor: yes,
	map: maybe(map),
});

export type Frame = v.InferOutput<typeof frameSchema>;

/** Never fails: it keeps what it knows, with every text made safe to print. */
export function frameFrom(stored: unknown): Frame {
	return v.parse(frameSchema, v.is(v.object({}), stored) ? stored : {});
}
