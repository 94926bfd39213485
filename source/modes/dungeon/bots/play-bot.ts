import type {Run} from '../../../run/model/run.js';
import type {RunMove} from '../../../run/model/turn.js';
import {playRun} from '../../../run/play/play.js';
import type {Ruleset} from '../../../run/ruleset/ruleset.js';
import {type MapSight, mapSightOf, type RunSight, sightOf} from '../../../run/sight/sight.js';

/** Moves to make in order. One that no longer applies is refused, which costs nothing. */
export type Intent = {readonly moves: readonly RunMove[]; readonly isGuess?: boolean};

/** A bot is handed what the player sees, and never the run. */
export type Bot = (sight: RunSight, lookAtMap: () => MapSight) => Intent;

export function intentOf(ruleset: Ruleset, run: Run, bot: Bot): Intent {
	return bot(sightOf(ruleset, run), () => mapSightOf(ruleset, run));
}

/** Plays until the stairs of `lastDepth` are free, or until the rogue dies. */
export function playBot(ruleset: Ruleset, start: Run, lastDepth: number, bot: Bot): {run: Run; guesses: number} {
	let run = start;
	let guesses = 0;
	while (run.status === 'alive') {
		const {moves, isGuess} = intentOf(ruleset, run, bot);
		if (moves[0]?.type === 'descend' && run.depth >= lastDepth) break;
		if (isGuess) guesses++;
		const before = run;
		for (const move of moves) run = playRun(ruleset, run, move).run;
		if (run === before) throw new Error(`The bot has no move on floor ${run.depth} of seed ${run.seed}.`);
	}
	return {run, guesses};
}
