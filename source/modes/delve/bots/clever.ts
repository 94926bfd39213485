import {ruleset} from '../rules/index.js';
import type {BotOptions, DelveBot} from './bot.js';
import {fightMove} from './fighting.js';
import type {Mind} from './mind.js';
import {plannedMove} from './planning.js';

/** Takes the best blow among the proofs that it sees, asks for the hint where there is none, and plans its route and build. */
export function clever({
	clues = Number.POSITIVE_INFINITY,
	refusesRelics = false,
	rules = ruleset,
}: BotOptions = {}): DelveBot {
	const mind: Mind = {rules, clues, refusesRelics, memories: [], tried: new Set()};
	return sight => {
		const {fight, choices} = sight;
		if (fight && !fight.isWon && choices.length === 0) return fightMove(mind, sight, fight);
		return plannedMove(mind, sight);
	};
}
