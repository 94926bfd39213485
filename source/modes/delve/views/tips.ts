import type {AppState} from '../../../app/app-state.js';
import {playOf, playScreenOf} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {isUndecided} from '../../../app/room/state/in-play.js';
import {cellsOf} from '../../../board/grid.js';
import {counted, listed} from '../../../text/phrases.js';
import type {FightSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {delveSeen, isAtRest} from '../state/sight.js';
import {allDelves} from '../tallies.js';
import {signFor} from './board.js';

/** The runs that may end before a player is taken to know the game, unless one of them has won the amulet. */
const runsOfLearning = 2;
const fightOfPower = 3;

export function isLearning({records: {duels}}: AppState): boolean {
	const {amulets, runs} = allDelves(duels);
	return amulets === 0 && runs < runsOfLearning;
}

/** A newcomer's first fight shows only what it needs. */
export function isFirstFight(state: AppState, {tally, depth, picked, floor}: Delve): boolean {
	return depth === 1 && picked === 0 && floor.visited.length <= 1 && tally.fights <= 1 && isLearning(state);
}

/** A newcomer's power waits behind MORE until the third fight, which explains it. */
export function hasPowerButton(state: AppState, {depth, tally}: Delve): boolean {
	return depth > 1 || tally.fights >= fightOfPower || !isLearning(state);
}

/** Reads the row of leaps aloud. */
function leapsText({leaps}: FightSight): string {
	const lengths = leaps.every(length => length === leaps[0]) ? leaps.slice(0, 1) : leaps;
	const there = leaps.length > 1 ? `are ${leaps.length} leaps` : 'is 1 leap';
	return `There ${there} to find, of ${listed(lengths.map(String))} clues: see "Leaps".`;
}

/** What is needed comes first, and the rest is said where there is room. */
function firstTips(state: AppState, fight: FightSight, trapSign: string): string[] {
	const {moves, intent, board, stance} = fight;
	const selected = board.tiles[playOf(state)?.cursor ?? 0];
	const traps = cellsOf(board).filter(cell => board.tiles[cell]?.state === 'certain-trap');
	const isFirstTrap = traps.length > 0 && (moves === 0 || traps.every(cell => fight.fresh.includes(cell)));
	const trap = isFirstTrap ? ` ${trapSign} is a trap.` : '';
	if (moves === 0 && state.asksFirst && pointerMode(state) === 'touch' && selected && isUndecided(selected))
		return ['Selected. If two clues together prove it safe, tap REVEAL.'];
	if (stance.blows.length === 0) {
		const hasReach = state.asksFirst && selected?.reads.some(cell => board.tiles[cell]?.state === 'hidden');
		const goal = 'Reveal a tile that clues together prove safe: that leap is a blow to the foe.';
		return [`${goal} ${leapsText(fight)}${trap}`, hasReach ? '? marks the tiles that the clue at @ counts.' : ''];
	}
	if (intent.movesLeft === 1)
		return [
			`Each tile that you reveal is a move. If this one does not kill, ${intent.kind === 'bite' ? 'the bite takes a heart' : 'the foe acts'}.`,
		];
	if (stance.blows.length > 1) return [`Stuck? HINT shows a leap, for half the damage.${trap}`, leapsText(fight)];
	const isLit = state.asksFirst && playScreenOf(state)?.spotlight?.cause === 'leap';
	return [
		`The easy tiles open by themselves.${trap} Find the next leap.`,
		isLit ? '( ) marks the clues that you used.' : '',
	];
}

function laterTip(state: AppState, run: Delve, fight: FightSight): string {
	const {moves, intent, last, stance} = fight;
	const [power] = delveSeen(run).powers;
	if (moves === 0 && run.tally.fights === fightOfPower && power && !power.obstacle)
		return `${power.name.toUpperCase()} is your ability: ${counted(power.usesLeft, 'use')} a floor, and no move. ${power.text}`;
	if (intent.parry && run.tally.parries === 0) {
		const leap = `leap ${intent.parry.text}${state.asksFirst ? signFor(fight, intent.parry) : ''}`;
		return intent.movesLeft === 1
			? `This move, a ${leap} parries: it stops the foe.`
			: `Save a ${leap} for the move after this: it will stop the foe.`;
	}
	const usedRule = last?.cell !== undefined && (stance.struck.at(-1)?.clues.length ?? 0) < last.length;
	if (usedRule) return 'A rule or a total that a leap needs counts as a clue too.';
	// The first fight may have ended before it could be said.
	return moves === 1 && run.tally.fights < fightOfPower
		? 'The easy tiles open by themselves, and ( ) marks what your proof used.'
		: '';
}

/** One thing at a time, as the first floor brings it up. Each tip follows from the run, so none has to be stored. */
export function tipsFor(state: AppState, run: Delve, trapSign = '^'): string[] {
	const sight = delveSeen(run);
	const {fight} = sight;
	if (run.status !== 'alive' || run.depth > 1 || !isLearning(state) || !fight || isAtRest(sight)) return [];
	if (fight.hasPlainMoves || fight.isHinted) return [];
	const tips = isFirstFight(state, run) ? firstTips(state, fight, trapSign) : [laterTip(state, run, fight)];
	return tips.filter(tip => tip !== '');
}
