import type {Run} from '../../../run/model/run.js';
import type {RunMove} from '../../../run/model/turn.js';
import {rulesetOf} from '../../../run/runs.js';
import {intentOf, playBot as playAny} from './play-bot.js';
import {botOf, reasoner} from './reasoner.js';

/** The bot's next move in a living run. */
export function nextBotMove(run: Run, strategy = reasoner): RunMove {
	return intentOf(rulesetOf(run), run, botOf(strategy)).moves[0] as RunMove;
}

/** Plays until the stairs of `lastDepth` are free, or until the rogue dies. */
export function playBot(start: Run, lastDepth: number, strategy = reasoner): {run: Run; guesses: number} {
	return playAny(rulesetOf(start), start, lastDepth, botOf(strategy));
}
