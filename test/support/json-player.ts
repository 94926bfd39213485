/** A player that knows nothing but the objects of `--json`. */
import {columnName} from '../../source/board/coordinates.js';
import {cellsAround, eightAround} from '../../source/board/grid.js';
import {codeOf} from '../../source/board/rules/clue.js';
import {rulesOf} from '../../source/board/rules/combine.js';
import {leapsIn} from '../../source/solver/ruled/leaps/leaps.js';
import {easiestDig} from '../../source/solver/ruled/prove.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {linesOf} from '../../source/solver/sums/position.js';

const sizeOf = ({rows}) => ({width: rows[0].length, height: rows.length});
const cellOf = (board, [x, y]) => y * board.rows[0].length + x;
export const nameOf = ({rows, corner}, cell) =>
	`${columnName(corner[0] + (cell % rows[0].length))}${corner[1] + Math.floor(cell / rows[0].length) + 1}`;

export function sightFrom(board) {
	const {rules, rows, traps, key = [], trueClues = [], falseClue, safe = []} = board;
	const size = sizeOf(board);
	const {voice} = rulesOf(rules);
	const voices = board.voices?.flat();
	const code = (shown, cell) =>
		voices ? codeOf(voice, {voice: voice.voices.find(({id}) => id === voices[cell]), shown}) : shown;
	const known = safe.map(point => cellOf(board, point));
	return {
		...{...size, rules, trapCount: traps},
		tiles: [...rows.join('')].map((tile, cell) => (known.includes(cell) ? 's' : tile)).join(''),
		shown: board.shown.flat().map((shown, cell) => (shown === null ? null : code(shown, cell))),
		rowTotals: board.rowTotals ?? Array(size.height).fill(null),
		columnTotals: board.columnTotals ?? Array(size.width).fill(null),
		secrets: [
			...key.flatMap((values, unknown) => (values.length < key.length ? [{unknown, values}] : [])),
			...trueClues.map(point => ({unknown: cellOf(board, point), values: [0]})),
			...(falseClue ? [{unknown: cellOf(board, falseClue), values: [1]}] : []),
		],
	};
}

function positionFrom(board) {
	const {neighbours = eightAround, strength = 0, monsters = [{living: board.traps}]} = board;
	const [size, tiles, levels] = [sizeOf(board), [...board.rows.join('')], board.levels?.flat()];
	const isHidden = cell => '.*'.includes(tiles[cell]);
	const hidden = [...tiles.keys()].filter(isHidden);
	const clue = (source, cells, sum) => (sum == null ? [] : [{source, cells: cells.filter(isHidden), sum}]);
	const living = monsters.map(each => each.living);
	return {
		...{...size, neighbours, hidden, strength, flags: new Map()},
		clues: [
			...board.shown
				.flat()
				.flatMap((sum, index) => clue({kind: 'cell', index}, cellsAround(size, index, neighbours), sum)),
			...linesOf(size).flatMap(({source, cells}) => clue(source, cells, board[`${source.kind}Totals`]?.[source.index])),
		].filter(({cells}) => cells.length > 0),
		stock: [hidden.length - living.reduce((a, b) => a + b), ...living],
		proven: new Map(hidden.filter(cell => tiles[cell] === '*').map(cell => [cell, levels?.[cell] ?? 1])),
	};
}

/** Every tile that the sums prove safe; or a rune to probe; or on an untouched board, its corner. */
export function movesBySums(board) {
	if (!board.rows.join('').includes('o')) return ['dig A1'];
	const safe = oddsOf(positionFrom(board)).chances.flatMap((chance, cell) => (chance === 0 ? [cell] : []));
	if (safe.length > 0) return safe.map(cell => `dig ${nameOf(board, cell)}`);
	return (board.runes ?? []).slice(0, 1).map(point => `probe ${nameOf(board, cellOf(board, point))}`);
}

export function moveByRules(board) {
	const sight = sightFrom(board);
	return `dig ${nameOf(board, sight.tiles.includes('s') ? sight.tiles.indexOf('s') : easiestDig(sight).cell)}`;
}

/** The longest proof, on any of a foe's heads; and between fights any choice but to sell or retire. */
export function delveMove({boards: [board], choices, foe}, random) {
	const wanted = choices.filter(({type}) => !['sale', 'retire'].includes(type));
	if (wanted.length > 0)
		return (wanted.find(({type, room}) => type === 'stairs' || room === 'den') ?? wanted[random.below(wanted.length)])
			.command;
	const turn = foe.heads?.[random.below(foe.heads.length)].command;
	return turn ?? `dig ${nameOf(board, leapsIn(sightFrom(board)).at(-1).cells[0])}`;
}
