import {isUnsettled} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted, listed, printable} from '../board/text.js';
import type {Ability, Aim, LairView, RoomView, Run} from '../content/runs.js';
import {abilitiesOf, epitaphOf, introductionOf} from '../content/runs.js';
import {sideNames} from '../dungeon/sides.js';
import {cellText, gridLines} from '../formats/board-text.js';
import {roomView} from '../state/queries.js';
import type {Records} from '../storage/records.js';
import {namesOf} from './cell-words.js';

const exampleTargets: Record<Aim, readonly string[]> = {
	none: [],
	tile: ['B3'],
	line: ['row 3', 'column B'],
	room: ['B2'],
};

export function howToUse({name, aim}: Ability): string {
	const word = name.toLowerCase();
	return `Type ${
		listed(
			exampleTargets[aim].map(target => `${word} ${target}`),
			'or',
		) || word
	}.`;
}

export function abilityLines(run: Run): string[] {
	return abilitiesOf(run).map(ability => `${introductionOf(ability)} ${howToUse(ability)}`);
}

function unprobedRunes({board, runes}: RoomView): Cell[] {
	return runes.filter(cell => isUnsettled(board, cell));
}

function lairLines({strength, killsNeeded, monsters}: LairView): string[] {
	const growth = killsNeeded > 0 ? `; slay ${killsNeeded} more of level ${strength} to grow` : '';
	const ranks = monsters
		.filter(({living}) => living > 0)
		.map(
			({name, level, living, isGuardian}) => `${isGuardian ? `the ${name}` : counted(living, name)} of level ${level}`,
		);
	return [`Strength ${strength}${growth}.`, ...(ranks.length > 0 ? [`Monsters: ${listed(ranks)}.`] : [])];
}

export function roomTitle(run: Run): string {
	const {kind, board, isCleared} = roomView(run);
	const place = `${run.daily ? 'Daily floor' : 'Floor'} ${run.depth}, room ${cellName(run.plan, run.room.at)}`;
	const size = `${board.field.height} rows by ${board.field.width} columns`;
	return `${place}: ${kind.name}, ${isCleared ? 'cleared.' : `${size}. ${kind.rule}`}`;
}

export function roomStatus(run: Run): string[] {
	const room = roomView(run);
	const gauges = [
		`Traps ${room.lair ? '0, Foes ' : ''}${room.trapsLeft}`,
		`Hearts ${run.hearts}`,
		`Charges ${run.charges} of ${run.maxCharges}`,
		`Score ${run.score}`,
		...(room.isWarded ? ['warded'] : []),
		...(run.hasAmulet ? ['with the amulet'] : []),
	];
	const runes = unprobedRunes(room);
	return [
		gauges.join(', '),
		...(room.lair && !room.isCleared ? lairLines(room.lair) : []),
		...(runes.length > 0 ? [`Runes to probe, shown as &: ${namesOf(room.board, runes)}.`] : []),
	];
}

export function roomBoardLines(run: Run): string[] {
	const room = roomView(run);
	const {board, stairs, totals} = room;
	const isDead = run.status === 'dead';
	const runes = isDead ? [] : unprobedRunes(room);
	const textAt = (cell: Cell): string =>
		cell === stairs ? '>' : runes.includes(cell) ? '&' : cellText(board, cell, isDead);
	return gridLines(board.field, textAt, totals);
}

export function doorLines(run: Run): string[] {
	const {doors, stairs} = roomView(run);
	const [first] = doors.toSorted((a, b) => Number(a.behind?.isCleared) - Number(b.behind?.isCleared));
	if (!first?.isOpen)
		return [`Doors, shut until the room is cleared: ${listed(doors.map(({side}) => sideNames[side]))}.`];
	return [
		...doors.map(({side, to, behind}) => {
			const glimpse = behind ? `, ${behind.kind.name}: ${behind.reward}` : '';
			return `Door ${sideNames[side]} to ${cellName(run.plan, to)}${glimpse}.`;
		}),
		stairs === undefined
			? `Type go ${sideNames[first.side]} to take a door, or map to see the floor.`
			: 'The stairs lead down: type descend. There is no way back up.',
	];
}

export function summaryLines(run: Run, {dungeon}: Records): string[] {
	const best = `Best: ${counted(dungeon.bestScore, 'point')}, floor ${dungeon.bestDepth}.`;
	return [epitaphOf(run).join(' '), `${run.status === 'alive' ? '' : `${best} `}Seed: ${printable(run.seed)}`];
}
