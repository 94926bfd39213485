/** From the cells and words of one board to those of the floor on which it lies. */
import {cellName} from '../../../../board/coordinates.js';
import {type Cell, cellAt, eightAround, type Size} from '../../../../board/grid.js';
import type {TileSight} from '../../../../board/tile-sight.js';
import {digAnswer} from '../../../../room/answer.js';
import {deathProofIn} from '../../../../room/hint.js';
import type {DigEvent} from '../../../../room/turn.js';
import {type TileView, viewOfRoom} from '../../../../room/view.js';
import type {Room} from '../../../../run/model/room.js';
import type {BoardSight, DeathProof} from '../../../../run/model/seen.js';
import type {Fact} from '../../../../solver/ruled/proof.js';
import {toFloor} from '../boards.js';
import type {Dig, Lights} from '../model/events.js';
import {type Puzzle, puzzles} from '../model/state.js';

const letters = 'ABCDEFGHI';

/** Renames the cells, rows and columns in a sentence about a board that does not lie in the floor's corner. */
export function inFloorWords(floor: Size, {corner: [left, top]}: Pick<Puzzle, 'corner'>, words: string): string {
	if (left === 0 && top === 0) return words;
	return words
		.replace(/\b([A-I])([1-9])\b/g, (_, x, y) =>
			cellName(floor, cellAt(floor, left + letters.indexOf(x), top + Number(y) - 1)),
		)
		.replace(/\b([Rr]ow) ([1-9])\b/g, (_, noun, y) => `${noun} ${top + Number(y)}`)
		.replace(/\b([Cc]olumn) ([A-I])\b/g, (_, noun, x) => `${noun} ${letters[left + letters.indexOf(x)]}`);
}

export function lightsOf(floor: Size, puzzle: Puzzle, facts: readonly Fact[]): Lights {
	const moved = (tiles: readonly Cell[]): Cell[] => [...new Set(tiles)].map(tile => toFloor(floor, puzzle, tile));
	const local = facts.filter(({kind}) => kind !== 'count' && kind !== 'law');
	return {
		clues: moved(facts.flatMap(fact => (fact.kind === 'clue' ? fact.cell : []))),
		tiles: moved(local.flatMap(fact => fact.tiles)),
	};
}

/** `puzzle` is as it was before the move. */
export function digOf(floor: Size, puzzle: Puzzle, event: DigEvent): Dig {
	const {cell, grade, opened, facts, settled, isPointed, reason} = event;
	const moved = (tiles: readonly Cell[]): Cell[] => tiles.map(tile => toFloor(floor, puzzle, tile));
	const answer = digAnswer(puzzle.play.room, event);
	return {
		cell: toFloor(floor, puzzle, cell),
		grade,
		opened: moved(opened),
		lights: lightsOf(floor, puzzle, facts),
		settled: {safe: moved(settled.safe), traps: moved(settled.traps)},
		isGiven: isPointed || reason?.proof.steps.length === 0,
		answer: answer && inFloorWords(floor, puzzle, answer),
		reason,
	};
}

export function deathOf(room: Room): DeathProof | undefined {
	const {field} = room.board;
	const puzzle = puzzles.of(room).find(({play}) => play.status === 'lost');
	const proof = puzzle && deathProofIn(puzzle.play);
	if (!puzzle || !proof) return undefined;
	const fatal = toFloor(field, puzzle, puzzle.play.struck as Cell);
	const blame = `${cellName(field, fatal)} was ${proof.kind === 'trap' ? 'provably a trap' : 'a guess'}.`;
	const lines = (kind: 'row' | 'column'): number[] =>
		proof.facts.flatMap(fact => (fact.kind === kind ? fact.index + puzzle.corner[kind === 'row' ? 1 : 0] : []));
	return {
		kind: ({trap: 'mine', 'needless-guess': 'safe', 'forced-guess': 'none'} as const)[proof.kind],
		cell: toFloor(field, puzzle, proof.cell),
		clues: [...lightsOf(field, puzzle, proof.facts).clues],
		rows: lines('row'),
		columns: lines('column'),
		lead: blame,
		sentence: inFloorWords(field, puzzle, proof.text),
		fatal,
		blame,
	};
}

function tileSightOf({state, shown}: TileView): TileSight {
	if (state === 'rock') return {state};
	if (state === 'open' || state === 'fogged') return {state: 'open', clue: shown, isFogged: state === 'fogged'};
	if (state === 'struck' || state === 'trap') return {state: state === 'trap' ? 'hidden' : 'blown', weight: 1};
	const isFlagged = state === 'flag' || state === 'wrong-flag' || state === 'certain-trap';
	return {state: 'hidden', ...(isFlagged && {flag: 1, isProven: state === 'certain-trap'})};
}

/** The boards as any ruleset shows them. `delveSightOf` tells more. */
export function boardSightsOf(room: Room): BoardSight[] {
	return puzzles.of(room).map(({corner, play}) => {
		const {width, height, tiles} = viewOfRoom(play);
		return {width, height, corner, neighbours: eightAround, tiles: tiles.map(tileSightOf)};
	});
}
