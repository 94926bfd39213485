import {type Board, covers, withCover} from '../../../board/board.js';
import type {Field} from '../../../board/field.js';
import {areaOf, type Cell, clamp, eightAround, pointOf, type Size} from '../../../board/grid.js';
import {randomFrom} from '../../../board/random.js';
import {presets} from '../../../game/setup.js';
import {Arguer} from '../../../solver/sums/explain/argument.js';
import {orientations} from '../../../solver/sums/patterns/find.js';
import {counting} from '../../../solver/sums/patterns/plain.js';
import {positionOf} from '../../../solver/sums/position.js';
import type {Lesson} from '../analysis/judge.js';
import type {Moment} from '../analysis/moment.js';
import {
	answerOn,
	type Drill,
	flooded,
	givenFlag,
	type Mapping,
	mappedBoard,
	mappedCells,
	turning,
	windowAt,
	withWholeGoal,
} from './drill.js';

/** One of the player's own mistakes, cut out of its game. The same position always has the same id. */
export type MistakeCard = Size &
	Pick<Drill, 'pattern' | 'goal' | 'clues'> & {readonly id: string; readonly tiles: string; readonly cover: string};

const leastSide = 7;
/** A game of wild clicking should not bury the rest. */
const mostOfOneGame = 3;

/** Holds these cells and all their neighbours, so that their numbers stay as they were. */
function windowAround(field: Field, cells: readonly Cell[]): Mapping {
	const span = (axis: 0 | 1, whole: number): [start: number, length: number] => {
		const places = cells.map(cell => pointOf(field, cell)[axis]).sort((a, b) => a - b);
		const [first = 0, last = 0] = [places[0], places.at(-1)];
		const length = Math.min(whole, Math.max(leastSide, last - first + 3));
		return [clamp(Math.ceil((first + last - length) / 2), 0, whole - length), length];
	};
	const [[left, width], [top, height]] = [span(0, field.width), span(1, field.height)];
	return windowAt(field, left, top, {width, height});
}

function cardOf(whole: Board, {pattern, clues, settled}: Lesson): MistakeCard | undefined {
	const position = positionOf(whole);
	const sure = new Arguer(position, true).facts;
	const board = withCover({...whole, cover: whole.cover.replace(/[^o]/g, covers.hidden)}, sure.keys(), givenFlag);
	const unknown = pattern === counting.id ? position.hidden.filter(cell => !sure.has(cell)) : [];
	const window = windowAround(whole.field, [...clues, ...settled, ...unknown]);
	if (areaOf(window.size) > areaOf(presets.expert)) return undefined;
	const {field, cover} = flooded(mappedBoard(board, window));
	const {safe, mines} = answerOn({field, cover}, true);
	const goal = mappedCells(settled, window).filter(cell => safe.includes(cell) || mines.includes(cell));
	if (goal.length === 0) return undefined;
	const random = randomFrom(field.tiles, cover);
	const id = [0, 1].map(() => random.below(2 ** 30).toString(36)).join('');
	return {id, pattern, ...window.size, tiles: field.tiles, cover, goal, clues: mappedCells(clues, window)};
}

/** The last few mistakes of a game in which there was something to see. */
export function cardsFrom(field: Field, moments: readonly Moment[]): MistakeCard[] {
	return moments
		.filter(({lesson}) => lesson)
		.slice(-mostOfOneGame)
		.flatMap(({cover, lesson}) => (lesson && cardOf({field, cover}, lesson)) ?? []);
}

/** Turned another way at each showing, so that the pattern is learnt and not the picture. */
export function drillOfCard({width, height, tiles, cover, pattern, goal, clues}: MistakeCard, showing: number): Drill {
	// A wide card stays wide, as a terminal is.
	const turn = turning({width, height}, showing % (width > height + 2 ? orientations / 2 : orientations));
	const board = mappedBoard({field: {width, height, tiles, neighbours: eightAround}, cover}, turn);
	const {safe, mines} = answerOn(board, true);
	// A card that was edited on disk must not ask for what cannot be proven.
	const asked = mappedCells(goal, turn).filter(cell => safe.includes(cell) || mines.includes(cell));
	return withWholeGoal({pattern, board, safe, mines, goal: asked, clues: mappedCells(clues, turn)});
}
