import type {Run, RunStart} from '../model/run.js';
import type {Ruleset} from '../ruleset.js';
import {entryFrom, sealOf} from '../saving/log.js';
import {playRun} from './play.js';
import {startRun} from './start.js';

export type Recording = {readonly start: RunStart; readonly moves: string};

/** The run as far as it could be followed, and a sentence if that is not to the end of its log. */
export type Replayed = {readonly run: Run; readonly astray?: string};

/** All that a replay needs, or a sentence that says why there can be none. */
export function recordingOf({id, daily, seed, floorSize, traps, origin, moves}: Run): Recording | string {
	if (moves === undefined) return "The log of this run's moves was not kept, so it cannot be replayed.";
	return {start: {id, daily, seed, floorSize, traps, ...origin}, moves};
}

/** For the library. The game's own replays are frames, and need no rules. */
export function replayRun(ruleset: Ruleset, {start, moves}: Recording): Replayed {
	let run = startRun(ruleset, start);
	for (const [index, line] of moves.split('\n').filter(Boolean).entries()) {
		const entry = entryFrom(line);
		if (!entry) return {run, astray: `Move ${index + 1} of the replay cannot be read.`};
		const turn = playRun(ruleset, run, entry.move, entry.rules);
		if (turn.refusal !== undefined || sealOf(turn.run) !== entry.seal) {
			return {run, astray: `The replay has gone astray at move ${index + 1}.`};
		}
		run = turn.run;
	}
	return {run};
}
