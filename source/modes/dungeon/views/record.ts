import type {BoardView} from '../../../app/views/play/board-view.js';
import {
	type BoardRecord,
	type ChoiceRecord,
	type PlayRecord,
	pointsOf,
	retireChoice,
	runStatus,
	sumsRecord,
} from '../../../app/views/play/record.js';
import {inRows} from '../../../app/views/shares.js';
import {pointOf} from '../../../board/grid.js';
import {sideNames} from '../../../run/sides.js';
import type {Run} from '../rules/model/run.js';
import {boardSight, roomSight, runSight, waysOut} from './sight.js';

function boardRecord(run: Run, view: BoardView): BoardRecord {
	const {trapsLeft, lair, runes, kind} = roomSight(run);
	const {tiles, neighbours, totals} = boardSight(run);
	// The count on show leaves out what is flagged; in a lair, what is slain.
	const counted = tiles.filter(({state, flag, weight}) => (lair ? state === 'open' && weight : flag));
	const rules = [
		...(kind.id === 'knight' ? ['knight'] : []),
		...(lair ? ['lair'] : []),
		...(tiles.some(({isFogged}) => isFogged) ? ['fog'] : []),
		...(totals ? ['totals'] : []),
	];
	const levels = tiles.map(({state, isProven, weight}) => ((state !== 'hidden' || isProven) && weight) || null);
	return {
		...sumsRecord(view, trapsLeft + counted.length),
		rules: rules.length > 0 ? rules : ['plain'],
		neighbours,
		runes: pointsOf(view, cell => runes.includes(cell) && view.tileAt(cell).roles.includes('rune')),
		...(lair && {
			levels: inRows(levels, view.width),
			strength: lair.strength,
			monsters: lair.monsters.map(({level, living}) => ({level, living})),
		}),
	};
}

function choicesOf(run: Run): ChoiceRecord[] {
	const ways = waysOut(run).map(({side, to, behind}) => ({
		command: `go ${sideNames[side]}`,
		text: `${behind.kind.name}: ${behind.reward}.`,
		type: 'door',
		to: pointOf(run.plan, to),
		room: behind.kind.id,
		isCleared: behind.isCleared,
	}));
	const descend = {command: 'descend', text: 'There is no way back up.', type: 'stairs'};
	return [
		...(roomSight(run).stairs === undefined ? [] : [descend]),
		...ways,
		...(run.hasAmulet && ways.length > 0 ? [retireChoice] : []),
	];
}

export function dungeonRecord(run: Run, view: BoardView): Partial<PlayRecord> {
	const sight = runSight(run);
	const {depth, hearts, charges, hasAmulet, abilities, room} = sight;
	return {
		status: runStatus(sight),
		boards: room.isCleared ? [] : [boardRecord(run, view)],
		...(run.status === 'alive' && {choices: choicesOf(run)}),
		...{depth, hearts, gold: 0, score: run.score, charges, amulet: hasAmulet, at: pointOf(run.plan, room.at)},
		abilities: abilities.map(({name, description, aim}) => ({
			name: name.toLowerCase(),
			text: description,
			isAimed: aim !== 'none',
		})),
	};
}
