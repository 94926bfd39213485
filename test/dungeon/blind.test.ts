import {describe, expect, it} from 'vitest';
import {novice} from '../../bench/dungeon-bots.js';
import {clueAt, coveredBoard, isOpen, isProven, livingWeight, withCover} from '../../source/board/board.js';
import {fieldWithMines, isFloor, weightAt} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {pick, randomFrom} from '../../source/board/random.js';
import {nextBotMove, reasoner} from '../../source/modes/dungeon/bots/reasoner.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {mapOf, playRun, sightOf} from '../../source/modes/dungeon/rules/index.js';
import {withBoard} from '../../source/modes/dungeon/rules/model/run.js';
import {hintFor} from '../../source/solver/sums/explain/hint.js';
import {Bot} from '../../source/solver/sums/guess/bot.js';
import {chooseGuess} from '../../source/solver/sums/guess/guess.js';
import {linesOf, positionOf} from '../../source/solver/sums/position.js';
import {runIn} from './runs.js';

const {kinds: roomKinds} = dungeon;

/** Swaps hidden tiles at random, keeping each swap that changes no clue and no total. */
function rearranged(board, random) {
	const {field} = board;
	const open = cellsOf(field).filter(cell => isOpen(board, cell));
	const hidden = cellsOf(field).filter(cell => isFloor(field, cell) && !isOpen(board, cell) && !isProven(board, cell));
	const lines = field.totals ? linesOf(field) : [];
	const looksSame = other =>
		lines.every(({cells}) => livingWeight(other, cells) === livingWeight(board, cells)) &&
		open.every(cell => clueAt(other, cell) === clueAt(board, cell));
	let result = board;
	for (let count = 0; count < 60; count++) {
		const tiles = [...result.field.tiles];
		const dangers = hidden.filter(cell => tiles[cell] !== '.');
		const [a, b] = [pick(random, dangers), pick(random, hidden)];
		// Totals survive only if the other two corners of the rectangle are swapped as well.
		const shift = (b % field.width) - (a % field.width);
		for (const [one, other] of field.totals
			? [
					[a, a + shift],
					[b, b - shift],
				]
			: [[a, b]]) {
			if (hidden.includes(one) && hidden.includes(other)) [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
		}
		const next = {...board, field: {...field, tiles: tiles.join('')}};
		if (looksSame(next)) result = next;
	}
	return result;
}

describe('rearranging the hidden mines', () => {
	it.each(roomKinds)('changes no sight, move or hint in a $name', ({id}) => {
		const random = randomFrom('blind', id);
		const conduct = run => [
			sightOf(run),
			mapOf(run),
			[reasoner, novice].map(strategy => nextBotMove(run, strategy)),
			playRun(run, {type: 'use', slot: 1}).hint,
		];
		let run = runIn(id, {abilities: ['probe', 'insight']});
		let changed = 0;
		for (let look = 0; look < 2 && run.roomsCleared === 0; look++) {
			const board = rearranged(run.room.board, random);
			if (board.field.tiles !== run.room.board.field.tiles) changed++;
			expect(conduct(withBoard(run, board))).toEqual(conduct(run));
			for (let count = 0; count < 6; count++) run = playRun(run, nextBotMove(run)).run;
		}
		expect(changed).toBeGreaterThan(0);
	});

	const layout = {width: 9, height: 9, mines: 18};

	/** What the classic bot had opened before each guess, and the guess. A field, if given, replaces the one dealt. */
	function guessesOf(seed, field?) {
		const guesses = [];
		const bot = new Bot(layout, 'opening', survey => {
			const cell = chooseGuess(survey);
			guesses.push({opened: [...player.opened], cell});
			return cell;
		});
		const {player} = bot;
		const reset = player.reset.bind(player);
		player.reset = () => {
			if (field) player.weights.set(cellsOf(field).map(cell => weightAt(field, cell)));
			reset();
		};
		bot.wins(randomFrom(seed));
		return {
			guesses,
			field: fieldWithMines(
				layout,
				cellsOf(layout).filter(cell => player.weights[cell]),
			),
		};
	}

	it('changes no dig or guess of the classic bot, and no classic hint', () => {
		let changed = 0;
		for (let seed = 0; seed < 10; seed++) {
			const {guesses, field} = guessesOf(seed);
			if (guesses.length === 0) continue;
			const board = withCover(coveredBoard(field), guesses.at(-1).opened, 'o');
			const other = rearranged(board, randomFrom('blind', seed));
			if (other.field.tiles !== field.tiles) changed++;
			expect(guessesOf(seed, other.field).guesses.slice(0, guesses.length)).toEqual(guesses);
			expect(hintFor(positionOf(other), 0)).toEqual(hintFor(positionOf(board), 0));
		}
		expect(changed).toBeGreaterThan(2);
	});
});
