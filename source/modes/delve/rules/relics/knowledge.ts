import {livingMines} from '../../../../board/board.js';
import {weightAt} from '../../../../board/field.js';
import {type Cell, cellAt, cellsOf, centreOf, distanceBetween, pointOf} from '../../../../board/grid.js';
import {deciphered, unfogged} from '../../../../room/gifts.js';
import {isCleared, type Run} from '../../../../run/model/run.js';
import {type Step, told} from '../../../../run/model/turn.js';
import type {Hooks, Scene} from '../../../../run/ruleset/piece.js';
import {doubtfulIn, isDanger, isLair, revealed, withPlayAt, withPlays, withTotalAt} from '../boards.js';
import type {Relic} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {relicsOf} from './relic.js';

const relic = relicsOf('knowledge');
const {rodStreak} = numbers.relics;

function onEntry(gift: (run: Run) => Run): Hooks {
	const give = ({run}: Scene): Step | undefined => (isCleared(run, run.room.at) ? undefined : told(gift(run)));
	// It also works in the room in which it is taken. No gift tells anything the second time.
	return {on: {entered: give, relic: give}};
}

function doubtfulTiles(run: Run): Cell[] {
	return doubtfulIn(run, cellsOf(run.room.board.field));
}

function markNearest(run: Run, cell: Cell): Step | undefined {
	const away = (other: Cell): number => distanceBetween(run.room.board.field, cell, other);
	const [nearest] = doubtfulTiles(run)
		.filter(other => isDanger(run, other))
		.sort((a, b) => away(a) - away(b));
	return nearest === undefined ? undefined : told(revealed(run, [nearest]));
}

function inDoubtfulestRow(run: Run): Cell | undefined {
	const doubtful = doubtfulTiles(run);
	const rowOf = (cell: Cell): number => pointOf(run.room.board.field, cell)[1];
	const fellows = (cell: Cell): number => doubtful.filter(other => rowOf(other) === rowOf(cell)).length;
	return doubtful.toSorted((a, b) => fellows(b) - fellows(a))[0];
}

export const knowledgeRelics: readonly Relic[] = [
	relic(
		'Abacus',
		'The middle row and column of each room show their totals.',
		onEntry(run => {
			const centre = centreOf(run.room.board.field);
			return withTotalAt(withTotalAt(run, centre, 'row'), centre, 'column');
		}),
	),
	relic('Plumb line', "Each leap shows its column's total.", {
		on: {leap: ({run}, {cell}) => told(withTotalAt(run, cell, 'column'))},
	}),
	relic('Chalk', 'Each Tidy shows the total of the most doubtful row.', {
		on: {
			tidied({run}) {
				const cell = inDoubtfulestRow(run);
				return cell === undefined ? undefined : told(withTotalAt(run, cell, 'row'));
			},
		},
	}),
	relic(
		'Candles',
		'The four corners of each room are opened or marked.',
		onEntry(run => {
			const {field} = run.room.board;
			return revealed(
				run,
				[0, field.width - 1].flatMap(x => [0, field.height - 1].map(y => cellAt(field, x, y))),
			);
		}),
	),
	relic('Spectacles', 'Fog lifts, and a leap tells the truth of a letter or a mimic.', {
		on: {
			...onEntry(run => withPlays(run, play => (play.room.fog.length > 0 ? unfogged(play) : play))).on,
			leap: ({run}, {cell}) => told(withPlayAt(run, cell, deciphered)),
		},
	}),
	relic('Dowsing rod', `Every ${rodStreak} leaps in a row mark the nearest danger.`, {
		on: {leap: ({run}, {cell, streak}) => ((streak + 1) % rodStreak === 0 ? markNearest(run, cell) : undefined)},
	}),
	relic(
		'Bestiary',
		"A lair's monsters above level 2 are marked.",
		onEntry(run => {
			const {board} = run.room;
			return isLair(run.room)
				? revealed(
						run,
						livingMines(board).filter(cell => weightAt(board.field, cell) > 2),
					)
				: run;
		}),
	),
	relic(
		'Skeleton key',
		"A vault's runes are all probed as you enter.",
		onEntry(run => revealed(run, run.room.runes)),
	),
];
