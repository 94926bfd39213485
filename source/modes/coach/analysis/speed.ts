import {cellName} from '../../../board/coordinates.js';
import {minesOf} from '../../../board/field.js';
import {firstBoard, logged, type Replay} from '../../../game/replay.js';
import type {ClassicRecords} from '../../../game/tallies.js';
import {counted} from '../../../text/phrases.js';
import {waitsIn} from './habits.js';
import type {Moment} from './moment.js';
import {type Shortcut, type Stretch, shortcutsIn} from './shortcuts.js';
import {coverAt, type Timeline, timelineOf} from './timeline.js';

/** Where the time and the clicks of a game went. It is worked out only for those who ask. */
export type Speed = {
	/** The clock as each hundredth of the 3BV was reached, from none, for as far as the game went. */
	readonly pace: readonly number[];
	readonly bestPace: readonly number[] | undefined;
	/** The slow stretches and then the shortcuts, the greatest first. */
	readonly moments: readonly Moment[];
};

const stretchesShown = 3;
const shortcutsShown = 5;
const mostMoves = 10;
/** A stretch is slow if it cost so many milliseconds, and this share of the game. */
const [leastLoss, leastShare] = [500, 0.015];

function timelineIn(replay: Replay): Timeline {
	return timelineOf({board: firstBoard(replay), log: logged(replay).log});
}

export function percentAt({solved, bbbv}: Timeline, step: number): number {
	const given = solved[0]!;
	return Math.floor((100 * (solved[step]! - given)) / Math.max(1, bbbv - given));
}

function paceOf({moves}: Replay, timeline: Timeline): number[] {
	const pace = [0];
	moves.forEach(({time}, step) => {
		while (pace.length <= percentAt(timeline, step + 1)) pace.push(time);
	});
	return pace;
}

/** The fastest other win on a board of this size, by its id. */
export function bestBeside({boards}: ClassicRecords, {field, elapsed, result}: Replay): string | undefined {
	const mines = minesOf(field).length;
	return boards
		.filter(tally => tally.width === field.width && tally.height === field.height && tally.mines === mines)
		.flatMap(({best}) => best)
		.filter(win => result !== 'won' || win.elapsed !== Math.round(elapsed))
		.sort((a, b) => a.elapsed - b.elapsed)[0]?.id;
}

export function secondsText(milliseconds: number): string {
	return `${(milliseconds / 1000).toFixed(1)}s`;
}

type Slow = Stretch & {readonly loss: number};

/** The stretches that took the most time beyond what the game's own pace allows for their 3BV. */
function slowStretches(replay: Replay, {solved}: Timeline): Slow[] {
	const {moves, elapsed} = replay;
	const allowed = elapsed / Math.max(1, solved.at(-1)! - solved[0]!);
	const losses = waitsIn(replay).map((wait, step) => wait - allowed * (solved[step + 1]! - solved[step]!));
	const worstFrom = (from: number): Slow => {
		let worst = {from, to: from, loss: 0};
		for (let to = from + 1, loss = 0; to <= Math.min(moves.length, from + mostMoves); to++) {
			loss += losses[to - 1]!;
			if (loss > worst.loss) worst = {from, to, loss};
		}
		return worst;
	};
	const found: Slow[] = [];
	for (const slow of moves
		.map((_, from) => worstFrom(from))
		.slice(1)
		.sort((a, b) => b.loss - a.loss)) {
		if (found.length === stretchesShown || slow.loss < Math.max(leastLoss, elapsed * leastShare)) break;
		if (found.every(({from, to}) => slow.to <= from || slow.from >= to)) found.push(slow);
	}
	return found;
}

export function speedOf(replay: Replay, best?: Replay): Speed {
	const {field, moves} = replay;
	const timeline = timelineIn(replay);
	const waits = waitsIn(replay);
	const momentAt = (kind: Moment['kind'], {from, to}: Stretch, took: string): Moment => ({
		...{kind, step: from, time: moves[from - 1]!.time, cover: coverAt(timeline, firstBoard(replay).cover, 0, from)},
		cells: moves.slice(from, to).map(({move}) => move.cell),
		sentence: `${to - from > 1 ? `Moves ${from + 1} to ${to}` : `Move ${to}`} took ${took}`,
		marks: {kind: 'none', clues: []},
	});
	const slowMoment = (slow: Slow): Moment => {
		const {from, to, loss} = slow;
		const longest = waits.indexOf(Math.max(...waits.slice(from, to)), from);
		const time = secondsText(moves[to - 1]!.time - moves[from - 1]!.time);
		const gain = timeline.solved[to]! - timeline.solved[from]!;
		const {cell} = moves[longest]!.move;
		const wait = `The longest wait, ${secondsText(waits[longest]!)}, came before ${cellName(field, cell)}.`;
		const took = `${time} for a 3BV of ${gain}, ${secondsText(loss)} over this game's pace. ${wait}`;
		return {...momentAt('slow', slow, took), marks: {kind: 'guess', cell, clues: []}};
	};
	const shortcutMoment = (shortcut: Shortcut): Moment => {
		const {clicks, way} = shortcut;
		const told = way.map(
			({type, cell}, at) => `${type === way[at - 1]?.type ? '' : `, ${type}`} ${cellName(field, cell)}`,
		);
		const took = `${counted(clicks, 'click')}. ZiNi's way takes ${way.length}:${told.join('').slice(1)}.`;
		return {...momentAt('shortcut', shortcut, took), way};
	};
	const savingOf = ({clicks, way}: Shortcut): number => clicks - way.length;
	const shortcuts = shortcutsIn(replay, timeline).sort((a, b) => savingOf(b) - savingOf(a));
	return {
		pace: paceOf(replay, timeline),
		bestPace: best && paceOf(best, timelineIn(best)),
		moments: [
			...slowStretches(replay, timeline).map(slowMoment),
			...shortcuts.slice(0, shortcutsShown).map(shortcutMoment),
		],
	};
}
