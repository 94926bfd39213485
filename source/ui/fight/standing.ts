import type {FightView, LeapView} from '../../app/views/play/fight.js';
import {centred, flowed, type Line, paragraphs, runOn, shortenings} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {bold, type Pen, styleOf} from '../../terminal/surface.js';
import {legibleStyle} from '../board/ground.js';
import {type Look, litStyle} from '../look.js';
import {shifted} from '../strokes.js';
import {patchStyle} from '../themes/theme.js';
import {cutShort, paintLine} from '../writing.js';
import type {Pose} from './pose.js';

export type FoeStanding = Pick<Pose, 'health' | 'draining'> & {
	readonly fight: FightView;
	/** What would change a blow at the cursor. */
	readonly here: Line;
	readonly isOnPanel: boolean;
};

const labelWidth = 'damage '.length;
const leastBar = 14;
const fewRows = 5;
/** What would change a blow at the cursor may take so many. */
const hereRows = 2;

/** The name and the health are written on the bar, whose last column is lit for as long as any is left. */
function paintBar(pen: Pen, {fight, health, draining}: FoeStanding, width: number, look: Look): void {
	const {theme, hasColour} = look;
	const {full, shortName = fight.name} = fight;
	const name = ` ${fight.name} ${health} `.length > width ? shortName : fight.name;
	const figure = `${name}  ${health}/${full} `.length < width ? `${health}/${full} ` : `${health} `;
	const text = ` ${name}`.slice(0, width - figure.length - 1).padEnd(width - figure.length) + figure;
	const reach = (amount: number): number => Math.ceil((width * amount) / full);
	const empty = hasColour
		? legibleStyle(theme, theme.tones.white, mixed(theme.paper, theme.patches.red[1], 0.24), bold)
		: 0;
	const filled = litStyle(look, 'red');
	for (const [x, letter] of [...text].entries())
		pen(x, 0, letter, x < reach(health) ? filled : x < reach(draining) ? patchStyle(theme, 'bright') : empty);
}

/** The leaps of one length, as "2 2 2", in a column with what they strike for. */
type Kind = LeapView & {readonly text: string; readonly width: number};

const widthOf = (kinds: readonly Kind[]): number => kinds.reduce((sum, {width}) => sum + width + 1, labelWidth - 1);

/** The roomiest columns that fit. Where one length has too many leaps, an ellipsis stands for the rest. */
function kindsOf(leaps: readonly LeapView[], width: number, padding: number, most = leaps.length): Kind[] {
	const kinds = leaps.flatMap((leap, index): Kind[] => {
		if (leap.clues === leaps[index - 1]?.clues) return [];
		const figures = leaps.flatMap(({clues}) => (clues === leap.clues ? clues : []));
		const text = figures.slice(0, most).join(' ') + (figures.length > most ? '…' : '');
		return [{...leap, text, width: Math.max(text.length + padding, String(leap.worth).length)}];
	});
	if (widthOf(kinds) <= width) return kinds;
	return padding > 0 ? kindsOf(leaps, width, 0) : most > 1 ? kindsOf(leaps, width, 0, most - 1) : kinds;
}

/** Each length on a plate, with what it strikes for beneath, if there is a second row. */
function paintLeaps(pen: Pen, kinds: readonly Kind[], {width, height}: Size, {theme}: Look, paper: Colour): void {
	let x = labelWidth - Math.max(0, widthOf(kinds) - width);
	const labels = ['Leaps', x < labelWidth ? 'do' : 'damage'].slice(0, height);
	for (const [y, text] of labels.entries()) paintLine(pen, theme, [0, y], [{text, tone: 'grey'}], paper);
	for (const {clues, worth, text, width: own} of kinds) {
		const plate = mixed(theme.patches.plain[1], theme.patches.accent[1], (clues - 1) / 5);
		const ink = clues > 3 ? theme.patches.accent[0] : theme.tones.white;
		pen(x, 0, centred(text, own), legibleStyle(theme, ink, plate, bold));
		if (height > 1) paintLine(pen, theme, [x, 1], [{text: centred(String(worth), own)}], paper);
		x += own + 1;
	}
	if (x + 'clues'.length <= width) paintLine(pen, theme, [x, 0], [{text: 'clues', tone: 'grey'}], paper);
}

/** The leaps stand under the facts, or beside the bar: there on two rows, or for want of room on one. */
type Arrangement = {readonly lines: readonly Line[]; readonly kinds: readonly Kind[]; readonly rowsBeside: number};

/** The fullest wording among those that take the fewest lines. */
function briefLines({facts}: FightView, width: number): Line[] {
	const wordings = shortenings(facts).map(spans => paragraphs(spans, width));
	return wordings.reduce((best, lines) => (lines.length < best.length ? lines : best));
}

/** The roomiest that shows every fact, if one does. */
export function arranged(fight: FightView, {width, height}: Size): Arrangement | undefined {
	const {facts, leaps = []} = fight;
	const items = briefLines(fight, width);
	const below = (lines: readonly Line[], more: number): Arrangement[] =>
		1 + lines.length + (leaps.length > 0 ? more : 0) <= height
			? [{lines, kinds: kindsOf(leaps, width, 2), rowsBeside: 0}]
			: [];
	const kinds = kindsOf(leaps, width - leastBar - 1, 0);
	// The damage takes its share of the first line as a word would.
	const gap = {text: '-'.repeat(widthOf(kinds))};
	const beside = ([first = [], ...rest]: readonly Line[]): Arrangement[] =>
		rest.length + 2 <= height && widthOf(kinds) + leastBar < width
			? [{lines: [first.slice(2), ...rest], kinds, rowsBeside: 2}]
			: [];
	return [
		...below(paragraphs(facts, width), 2 + hereRows),
		// In a few rows they would change places from move to move.
		...(height > fewRows || items.length === 1 ? below(items, 2) : []),
		...shortenings(facts)
			.slice(1)
			.flatMap(spans => beside(flowed([[gap], ...paragraphs(spans, width)], width))),
		...below(flowed(items, width), 2),
	][0];
}

/** The facts run together, and the damage gives way to them. */
function cramped({facts, leaps = []}: FightView, {width, height}: Size): Arrangement {
	const bare = leaps.map(({clues}) => ({clues, worth: 0}));
	const spans = shortenings(facts).at(-1) ?? [];
	const whole = flowed(paragraphs(spans, width), width);
	const lines = whole.length < height ? whole : cutShort(runOn(spans, width), height - 1, width);
	return {lines, kinds: kindsOf(bare, width - leastBar - 1, 0), rowsBeside: Math.min(1, leaps.length)};
}

/** The rows that show all of it: the bar, the facts, the leaps on two, and the cursor's. */
export function standingRows(fight: FightView, width: number, isBrief = true): number {
	return (
		1 + (isBrief ? briefLines(fight, width) : paragraphs(fight.facts, width)).length + (fight.leaps ? 2 + hereRows : 0)
	);
}

/** Whatever the rows, the health, the leaps and the first facts are there. */
export function paintStanding(pen: Pen, standing: FoeStanding, size: Size, look: Look): void {
	const {fight, here, isOnPanel} = standing;
	const {width, height} = size;
	const paper = isOnPanel ? look.theme.panel : look.theme.paper;
	const write = (lines: readonly Line[], top: number): void => {
		for (const [y, line] of lines.entries()) paintLine(pen, look.theme, [0, top + y], line, paper);
	};
	for (let y = 0; isOnPanel && y < height; y++) pen(0, y, ' '.repeat(width), styleOf(0, paper));

	const {lines, kinds, rowsBeside} = arranged(fight, size) ?? cramped(fight, size);
	const [x, y] = rowsBeside > 0 ? [width - widthOf(kinds), 0] : [0, 1 + lines.length];
	paintBar(pen, standing, rowsBeside > 0 ? x - 1 : width, look);
	write(lines, 1);
	if (kinds.length > 0) paintLeaps(shifted(pen, x, y), kinds, {width: width - x, height: rowsBeside || 2}, look, paper);
	// The damage has all of this in it already, so it is said whole or not at all.
	const top = 1 + lines.length + (rowsBeside > 0 ? 0 : 2);
	const items = shortenings(here).map(spans => paragraphs(spans, width));
	const wordings = items.map(each => flowed(each, width, ' '));
	write(wordings.find(each => top + each.length <= height) ?? [], top);
}
