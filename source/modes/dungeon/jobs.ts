import {
	deathProofOf,
	playRun,
	type Run,
	type RunMove,
	type RunRules,
	type RunStart,
	type RunTurn,
	startRun,
} from './rules/index.js';

/** The game replays what it showed, and so keeps no log of moves. */
export function firstFloor(start: RunStart): Run {
	const {moves: _, ...run} = startRun(start);
	return run;
}

export function runMove({run, move, rules}: {run: Run; move: RunMove; rules: RunRules}): RunTurn {
	return playRun(run, move, rules);
}

export const deathProof = deathProofOf;
