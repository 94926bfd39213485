import {type Board, covers} from '../../../board/board.js';
import {plainClue} from '../../../board/clue.js';
import {type Field, minesOf, packLayer} from '../../../board/field.js';
import {areaOf, type Cell, clamp, eightAround, pointOf, type Size} from '../../../board/grid.js';
import {layMines} from '../../../board/lay.js';
import {pick, type Random, randomFrom} from '../../../board/random.js';
import {presets} from '../../../game/setup.js';
import {Player, webOfField} from '../../../solver/sums/deduce/player.js';
import {cellsOfClue} from '../../../solver/sums/deduce/web.js';
import {matchFrom, orientations} from '../../../solver/sums/patterns/find.js';
import type {Pattern} from '../../../solver/sums/patterns/pattern.js';
import {readingOf} from '../../../solver/sums/patterns/reduced-board.js';
import {type Drill, mappedBoard, mappedCells, turning, windowAt} from './drill.js';
import {trimmed} from './trim.js';

const side = 7;
const cutSize: Size = {width: side, height: side};
/** Far more than the rarest pattern has been seen to need. */
const mostBoards = 5000;

/** The numbers that still have undecided cells, each time that single numbers, or pairs too, run out in a game. */
function* standstills(
	player: Player,
	field: Field,
	start: Cell,
	random: Random,
	usesPairs: boolean,
): Generator<Cell[]> {
	const {prover, weights} = player;
	weights.fill(0);
	for (const mine of minesOf(field)) weights[mine] = 1;
	player.reset();
	player.dig(start);
	for (;;) {
		player.advance(usesPairs);
		const front = player.opened.filter(cell => prover.room[cell]! > 0);
		if (front.length === 0) return;
		yield front;
		// Where pairs fail too, the game goes on as after a lucky guess.
		if (prover.applyPair()) continue;
		const around = [...cellsOfClue(prover.web, pick(random, front))];
		player.dig(
			pick(
				random,
				around.filter(cell => !weights[cell] && !player.isOpen[cell]),
			),
		);
	}
}

function boardOf({isOpen}: Player, field: Field): Board {
	const [open, hidden] = [covers.open, covers.hidden].map(cover => cover.charCodeAt(0)) as [number, number];
	return {field, cover: packLayer(isOpen.map(each => (each ? open : hidden)))};
}

/** The pattern is not always in the middle, so that it has to be looked for. */
function cutAt(board: Board, pattern: Pattern, anchor: Cell, random: Random): Drill | undefined {
	const {field} = board;
	const corner = (place: number, length: number): number => clamp(place - 2 - random.below(side - 4), 0, length - side);
	const [x, y] = pointOf(field, anchor);
	const window = windowAt(field, corner(x, field.width), corner(y, field.height), cutSize);
	const turn = turning(cutSize, random.below(orientations));
	const [place = 0] = mappedCells(mappedCells([anchor], window), turn);
	return trimmed(mappedBoard(mappedBoard(board, window), turn), pattern, place);
}

/** The numbers from which the pattern may start, in a game that stands still. Any will do for one with no figure. */
function anchorsAmong(cells: readonly Cell[], {prover, weights, isOpen}: Player, pattern: Pattern): Cell[] {
	if (pattern.by !== 'pair' && pattern.by !== 'shape') return [...cells];
	const {web, room, need} = prover;
	const shownAt = (cell: Cell): number | undefined => {
		if (!isOpen[cell] || !room[cell]) return undefined;
		return plainClue(weights, (all, other) => all[other]!, web.cells, web.firstCell[cell]!, web.firstCell[cell + 1]!);
	};
	const reading = readingOf(presets.expert, shownAt, prover);
	const needs = pattern.by === 'shape' ? [pattern.shape.clues[0]?.[2]] : pattern.heavyNeeds;
	return cells.filter(cell => (needs?.includes(need[cell]!) ?? true) && matchFrom(reading, pattern, cell));
}

/** Plays Expert boards until the pattern comes up, and cuts it out. A seed always gives the same drill. */
export function dealDrill(pattern: Pattern, seed: string): Drill {
	const random = randomFrom('drill', pattern.id, seed);
	const player = new Player(webOfField({...presets.expert, neighbours: eightAround}));
	const {room} = player.prover;
	for (let boards = 0; boards < mostBoards; boards++) {
		const start = random.below(areaOf(presets.expert));
		const field = layMines(presets.expert, start, random);
		// A number is looked at again only once it has changed.
		const seen = new Int32Array(areaOf(field));
		for (const front of standstills(player, field, start, random, pattern.by === 'chain')) {
			const fresh = front.filter(cell => seen[cell] !== room[cell]);
			for (const cell of fresh) seen[cell] = room[cell]!;
			const anchors = anchorsAmong(fresh, player, pattern);
			const drill = anchors.length > 0 && cutAt(boardOf(player, field), pattern, pick(random, anchors), random);
			if (drill) return drill;
		}
	}
	throw new Error(`No ${pattern.id} was found in ${mostBoards} boards.`);
}
