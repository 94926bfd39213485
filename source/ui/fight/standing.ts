import type {FightView, LeapView} from '../../app/views/play/fight.js';
import {flowed, type Line, paragraphs, plainText} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {bold, type Pen, styleOf} from '../../terminal/surface.js';
import {legibleStyle} from '../board/ground.js';
import {type Look, litStyle} from '../look.js';
import {shifted} from '../strokes.js';
import {patchStyle} from '../themes/theme.js';
import {clipped, lengthOf, paintLine} from '../writing.js';
import type {Pose} from './pose.js';

export type FoeStanding = Pick<Pose, 'health' | 'draining'> & {
	readonly fight: FightView;
	/** What would change a blow at the cursor. */
	readonly here: Line;
	readonly isOnPanel: boolean;
};

const label = 'Leaps ';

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

/** The leaps of one length, as "2 2 2". */
type Kind = LeapView & {readonly text: string};

/** The fullest wording that fits. Where one length has too many, an ellipsis stands for the rest. */
function kindsOf(leaps: readonly LeapView[], width: number, widthOf: (kind: Kind) => number): Kind[] {
	const firsts = leaps.filter(({clues}, index) => clues !== leaps[index - 1]?.clues);
	for (let most = leaps.length; ; most--) {
		const kinds = firsts.map((leap): Kind => {
			const figures = leaps.flatMap(({clues}) => (clues === leap.clues ? clues : []));
			return {...leap, text: figures.slice(0, most).join(' ') + (figures.length > most ? '…' : '')};
		});
		if (most <= 1 || kinds.reduce((sum, kind) => sum + widthOf(kind), label.length) <= width) return kinds;
	}
}

function leapsLine(leaps: readonly LeapView[], width: number): Line {
	const kinds = kindsOf(leaps, width + 1, ({text}) => text.length + 1);
	return [
		{text: label, tone: 'grey'},
		{text: kinds.map(({text}) => text).join(' '), tone: 'yellow', strong: true},
	];
}

/** What each length strikes for. */
function worthsOf(leaps: readonly LeapView[]): string {
	return [...new Map(leaps.map(({clues, worth}) => [clues, worth])).values()].join(' ');
}

/** The line with the first of the endings that fits. */
function ended(line: Line, endings: readonly string[], width: number): Line {
	const text = endings.find(each => lengthOf(line) + each.length <= width);
	return text ? [...line, {text, tone: 'grey'}] : line;
}

/** Each length on a plate, with what it strikes for beneath. Gives false if they do not fit. */
function paintPlates(pen: Pen, leaps: readonly LeapView[], width: number, {theme}: Look, paper: Colour): boolean {
	const widthOf = ({text, worth}: Kind): number => 1 + Math.max(text.length + 2, String(worth).length);
	const kinds = kindsOf(leaps, width, widthOf);
	if (kinds.reduce((sum, kind) => sum + widthOf(kind), label.length) > width) return false;
	paintLine(pen, theme, [0, 0], [{text: label, tone: 'grey'}], paper);
	paintLine(pen, theme, [0, 1], [{text: 'damage', tone: 'grey'}], paper);
	let x = label.length + 1;
	for (const kind of kinds) {
		const {clues, worth, text} = kind;
		const plate = mixed(theme.patches.plain[1], theme.patches.accent[1], (clues - 1) / 5);
		const ink = clues > 3 ? theme.patches.accent[0] : theme.tones.white;
		pen(x, 0, ` ${text} `, legibleStyle(theme, ink, plate, bold));
		const indent = Math.max(0, text.length + 2 - String(worth).length) >> 1;
		paintLine(pen, theme, [x + indent, 1], [{text: String(worth)}], paper);
		x += widthOf(kind);
	}
	if (x + 'clues'.length <= width) paintLine(pen, theme, [x, 0], [{text: 'clues', tone: 'grey'}], paper);
	return true;
}

/** A line each where the rows allow, and otherwise run together. */
function factLines({facts, briefs = facts}: FightView, width: number, rows: number): readonly Line[] {
	const items = paragraphs(briefs, width);
	const wordings = [paragraphs(facts, width), items, flowed(items, width)];
	return wordings.find(lines => lines.length <= rows) ?? flowed(items, width).slice(0, rows);
}

/** The rows that show all of it: the bar, the facts, the leaps on two, and the cursor's. */
export function standingRows({facts, briefs = facts, leaps}: FightView, width: number, isBrief = true): number {
	return 1 + paragraphs(isBrief ? briefs : facts, width).length + (leaps ? 3 : 0);
}

/** Whatever the rows, the health, the leaps and the first facts are there. */
export function paintStanding(pen: Pen, standing: FoeStanding, {width, height}: Size, look: Look): void {
	const {fight, here, isOnPanel} = standing;
	const {theme} = look;
	const {leaps} = fight;
	const paper = isOnPanel ? theme.panel : theme.paper;
	const write = (line: Line, x: number, y: number): void => paintLine(pen, theme, [x, y], clipped(line, width), paper);
	for (let y = 0; isOnPanel && y < height; y++) pen(0, y, ' '.repeat(width), styleOf(0, paper));

	const spare = height - standingRows(fight, width);
	const isBeside = spare < -1 && width >= 36;
	const offer = leaps ? leapsLine(leaps, isBeside ? width - 18 : width) : [];
	const barWidth = isBeside && leaps ? width - Math.max(16, lengthOf(offer) + 1) : width;
	paintBar(pen, standing, barWidth, look);
	const leapRows = !leaps || isBeside ? 0 : spare >= 0 ? 2 + Number(spare > 0) : 1;
	const rows = height - 1 - leapRows;
	const lines = factLines(fight, width, rows - Number(leaps !== undefined && spare >= -2));
	for (const [y, line] of lines.entries()) write(line, 0, 1 + y);

	const offerRow = isBeside ? 0 : 1 + lines.length + Number(leapRows > 2);
	const hasPlates = leaps && leapRows > 1 && paintPlates(shifted(pen, 0, offerRow), leaps, width, look, paper);
	const damage = leaps ? `damage ${worthsOf(leaps)}` : '';
	const told = isBeside || !leaps ? offer : ended(offer, [` clues: ${damage}`, ' clues'], width);
	if (!hasPlates) write(told, isBeside ? barWidth + 1 : 0, offerRow);
	// Damage that has no room by the leaps shares the cursor's row.
	const isUntold = !hasPlates && !plainText(told).includes(damage);
	const last = isUntold ? ended(here, [here.length > 0 ? `, ${damage}` : `Leaps do ${damage}`], width) : here;
	// With no row of its own it has the end of the last fact's, which is the trait that it repeats.
	if (lines.length < rows) write(last, 0, 1 + lines.length + leapRows);
	else if (here.length > 0 && lines.length > 1) write([...here, {text: ' '.repeat(width)}], 0, lines.length);
}
