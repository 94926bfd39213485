import type {Cell} from '../../../../board/grid.js';
import type {Run} from '../../../../run/model/run.js';
import type {RunMove} from '../../../../run/model/turn.js';
import {sceneOf} from '../../../../run/play/hooks.js';
import {playRun} from '../../../../run/play/play.js';
import type {Ruleset} from '../../../../run/ruleset/ruleset.js';
import {isLair} from '../boards.js';
import {row} from '../model/state.js';
import {numbers} from '../numbers.js';
import {delve} from '../ruleset.js';
import {type DelveMap, delveMapOf} from '../sight/map.js';
import {type DelveSight, delveSightOf} from '../sight/sight.js';

export type PayingGrade = 'leap' | 'deep';

/** All that a bot is given. */
export type Outlook = {
	readonly sight: DelveSight;
	readonly map: () => DelveMap;
	/** What a dig would pay before the multiplier, as a player works it out from the texts of the build. */
	readonly payAt: (cell: Cell, grade: PayingGrade) => number;
};

/** Made afresh for each run, since it may remember what it has seen. */
export type DelveBot = (outlook: Outlook) => RunMove;

/** Far more than any one room takes. A floor has no such limit, since it may have hundreds of rooms. */
const mostMovesPerRoom = 1000;
const unproven = {opened: [], lights: {clues: [], tiles: []}, settled: {safe: [], traps: []}, isGiven: false};

export function outlookOf(run: Run): Outlook {
	const {ask} = sceneOf(delve, run);
	return {
		sight: delveSightOf(run),
		map: () => delveMapOf(run),
		payAt(cell, grade) {
			// In a lair the pay can depend on what lies under the tile.
			if (isLair(run.room)) return numbers.pay[grade];
			const leap = {...unproven, ...row.of(run), cell, grade};
			return ask('leap', leap, numbers.pay[grade]) * ask('leapFactor', leap, 1);
		},
	};
}

/** Plays until the bot would leave floor `lastDepth`, or dies. A benchmark may pass a ruleset that keeps its rooms. */
export function playDelve(start: Run, bot: DelveBot, lastDepth: number, ruleset: Ruleset = delve): Run {
	let run = start;
	for (let moves = 0; run.status === 'alive'; moves++) {
		const move = bot(outlookOf(run));
		if (move.type === 'descend' && run.depth >= lastDepth) break;
		const turn = playRun(ruleset, run, move);
		const fault = turn.refusal ?? (moves > mostMovesPerRoom ? 'It is going in circles.' : undefined);
		if (fault !== undefined) {
			throw new Error(`The bot's ${JSON.stringify(move)} on floor ${run.depth} of seed ${run.seed}: ${fault}`);
		}
		if (turn.run.roomsCleared > run.roomsCleared) moves = 0;
		run = turn.run;
	}
	return run;
}
