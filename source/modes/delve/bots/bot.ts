import {
	type Delve,
	type DelveMove,
	type DelveSight,
	type DelveTurn,
	delveSightOf,
	playDelve,
	type Ruleset,
	ruleset,
} from '../rules/index.js';

/** It is given the sight alone. Made afresh for each run, since it may remember what it has seen. */
export type DelveBot = (sight: DelveSight) => DelveMove;

export type BotOptions = {
	/** The longest proof that it sees. */
	readonly clues?: number | undefined;
	readonly refusesRelics?: boolean | undefined;
	readonly rules?: Ruleset | undefined;
};

/** Far more than any one fight takes. A floor has no such limit, since it may have hundreds of rooms. */
const mostMovesPerFight = 5000;

/** Each turn, until the bot dies or would leave floor `lastDepth`. */
export function* botTurns(start: Delve, bot: DelveBot, lastDepth: number, rules = ruleset): Generator<DelveTurn> {
	for (let [run, moves] = [start, 0]; run.status === 'alive'; moves++) {
		const move = bot(delveSightOf(run, rules));
		if (move.type === 'descend' && run.depth >= lastDepth) return;
		const turn = playDelve(run, move, rules);
		// A bot does not ask beforehand which tiles a power allows.
		const fault =
			moves > mostMovesPerFight ? 'It is going in circles.' : move.type === 'use' ? undefined : turn.refusal;
		if (fault) throw new Error(`The bot's ${JSON.stringify(move)} on floor ${run.depth} of seed ${run.seed}: ${fault}`);
		if (turn.run.tally.fights > run.tally.fights) moves = 0;
		run = turn.run;
		yield turn;
	}
}

export function playedOut(start: Delve, bot: DelveBot, lastDepth: number, rules = ruleset): Delve {
	let run = start;
	for (const turn of botTurns(start, bot, lastDepth, rules)) run = turn.run;
	return run;
}
