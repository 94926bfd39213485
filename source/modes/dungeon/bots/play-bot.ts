import {mapOf, playRun, sightOf} from '../rules/index.js';
import type {Run} from '../rules/model/run.js';
import type {RunMove} from '../rules/model/turn.js';
import {botOf, type Intent, reasoner} from './reasoner.js';

export function intentOf(run: Run, strategy = reasoner): Intent {
	return botOf(strategy)(sightOf(run), () => mapOf(run));
}

/** The bot's next move in a living run. */
export function nextBotMove(run: Run, strategy = reasoner): RunMove {
	return intentOf(run, strategy).moves[0] as RunMove;
}

/** Plays until the stairs of `lastDepth` are free, or until the rogue dies. */
export function playBot(start: Run, lastDepth: number, strategy = reasoner): {run: Run; guesses: number} {
	let run = start;
	let guesses = 0;
	while (run.status === 'alive') {
		const {moves, isGuess} = intentOf(run, strategy);
		if (moves[0]?.type === 'descend' && run.depth >= lastDepth) break;
		if (isGuess) guesses++;
		const before = run;
		for (const move of moves) run = playRun(run, move).run;
		if (run === before) throw new Error(`The bot has no move on floor ${run.depth} of seed ${run.seed}.`);
	}
	return {run, guesses};
}
