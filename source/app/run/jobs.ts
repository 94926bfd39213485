import {
	type DeathProof,
	deathProofOf,
	playRun,
	type Run,
	type RunMove,
	type RunRules,
	type RunStart,
	type RunTurn,
	startRun,
} from '../../modes/runs.js';

export function firstFloor(start: RunStart): Run {
	return startRun(start);
}

export function runMove({run, move, rules}: {run: Run; move: RunMove; rules: RunRules}): RunTurn {
	return playRun(run, move, rules);
}

export function deathProof(run: Run): DeathProof | undefined {
	return deathProofOf(run);
}
