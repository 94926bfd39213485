import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {seedText} from '../../../app/run/views/telling.js';
import {namesOf} from '../../../app/views/cell-names.js';
import {factNames} from '../../../app/views/play/marks.js';
import type {Telling} from '../../../app/views/play/presenter.js';
import {cellName} from '../../../board/coordinates.js';
import {sideNames} from '../../../run/sides.js';
import {counted, listed} from '../../../text/phrases.js';
import {dungeonTallyFor} from '../records.js';
import type {LairView, Run} from '../rules/index.js';
import {epitaphOf} from '../rules/words.js';
import type {RunPlay} from '../stored.js';
import {runGauges} from './hud.js';
import {boardSight, roomSight, runPlayOf} from './sight.js';

const help = [
	'In a lair, flag a cell again to note a higher level.',
	'abilities: what you carry. Use one by name, as in probe B3.',
	'doors: the ways out. go north takes one, and descend takes the stairs.',
	'map, legend: the floor and its rules. go B2 walks to a room.',
	'log, summary, copy: past messages; the run so far; the command for it.',
	'Marks: . hidden, F flag, ? question, # rock, ~ fog, & rune, > stairs,',
	'= a total, F2 a level noted, * trap, M2 monster, X fatal, ! wrong flag.',
];

function lairLines({strength, killsNeeded, monsters}: LairView): string[] {
	const growth = killsNeeded > 0 ? `; slay ${killsNeeded} more of level ${strength} to grow` : '';
	const ranks = monsters
		.filter(({living}) => living > 0)
		.map(
			({name, level, living, isGuardian}) => `${isGuardian ? `the ${name}` : counted(living, name)} of level ${level}`,
		);
	return [`Strength ${strength}${growth}.`, ...(ranks.length > 0 ? [`Monsters: ${listed(ranks)}.`] : [])];
}

function titleOf(run: Run): string {
	const {kind, isCleared} = roomSight(run);
	const {width, height} = boardSight(run);
	const place = `${run.daily ? 'Daily floor' : 'Floor'} ${run.depth}, room ${cellName(run.plan, run.room.at)}`;
	return `${place}: ${kind.name}, ${isCleared ? 'cleared.' : `${height} rows by ${width} columns. ${kind.rule}`}`;
}

function statusOf(run: Run): string[] {
	const {lair, isCleared, runes} = roomSight(run);
	const board = boardSight(run);
	const unprobed = runes.filter(cell => board.tiles[cell]?.state === 'hidden' && !board.tiles[cell].flag);
	return [
		...(lair && !isCleared ? lairLines(lair) : []),
		...(unprobed.length > 0 ? [`Runes to probe, shown as &: ${namesOf(board, unprobed)}.`] : []),
	];
}

export function doorLines(run: Run): string[] {
	const {doors, stairs} = roomSight(run);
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

export function summaryLines(state: AppState): string[] {
	const {run, practice} = runPlayOf(state);
	const {bestScore, bestDepth} = dungeonTallyFor(state.records.dungeon, run);
	const best = `Best: ${counted(bestScore, 'point')}, floor ${bestDepth}.`;
	const seed = `${practice ? 'Practice. ' : ''}Seed: ${seedText(state)}`;
	const secret = 'The seed is shown when the run ends; copy shows it now, and makes the run practice.';
	return [epitaphOf(run).join(' '), run.status !== 'alive' ? `${best} ${seed}` : practice ? seed : secret];
}

function onwardOf(state: AppState, play: RunPlay): string[] {
	const {run} = play;
	if (run.status !== 'alive') return [...summaryLines(state), 'Type new, replay, map, log, copy, menu or quit.'];
	return run.choice ? [] : doorLines(run);
}

export function runTelling(state: AppState, {ending}: PlayScreen, play: RunPlay): Telling {
	const {run, revision} = play;
	return {
		place: `${run.id} ${run.depth} ${run.room.at}`,
		turn: revision,
		isCleared: roomSight(run).isCleared,
		isOver: run.status !== 'alive',
		title: titleOf(run),
		gauges: runGauges(run),
		status: statusOf(run),
		ending: ending.map(({text}) => text),
		facts: factNames(boardSight(run), state),
		onward: onwardOf(state, play),
		help,
	};
}
