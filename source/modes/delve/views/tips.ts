import type {AppState} from '../../../app/app-state.js';
import {playOf} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {isUndecided} from '../../../app/room/state/in-play.js';
import type {FightSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {delveSeen, isAtRest} from '../state/sight.js';
import {allDelves} from '../tallies.js';

/** The runs that may end before a player is taken to know the game, unless one of them has won the amulet. */
const runsOfLearning = 2;

function isLearning({records: {duels}}: AppState): boolean {
	const {amulets, runs} = allDelves(duels);
	return amulets === 0 && runs < runsOfLearning;
}

/** A newcomer's first fight shows only what it needs. */
export function isFirstFight(state: AppState, {tally, depth, picked, floor}: Delve): boolean {
	return depth === 1 && picked === 0 && floor.visited.length <= 1 && tally.fights <= 1 && isLearning(state);
}

function fightTip(state: AppState, run: Delve, fight: FightSight, trapSign: string): string | undefined {
	const {moves, intent, zone, blows} = {...fight, blows: fight.stance.blows.length};
	if (fight.hasPlainMoves || fight.isHinted) return undefined;
	if (isFirstFight(state, run)) {
		const selected = fight.board.tiles[playOf(state)?.cursor ?? 0];
		if (moves === 0 && state.asksFirst && pointerMode(state) === 'touch' && selected && isUndecided(selected))
			return 'Selected. If two numbers prove it safe, tap REVEAL.';
		if (blows === 0)
			return 'Reveal a tile that two clues together prove safe: that leap strikes the foe. ? marks what a clue counts.';
		if (intent.movesLeft === 1) return 'Each tile that you reveal is a move. If this one does not kill, the foe acts.';
		return blows === 1
			? `Plain moves are made for you; ${trapSign} is a trap. Each number after "Leaps" is one to find, of that many clues.`
			: 'More clues strike harder. Stuck? HINT shows a leap, for half the damage.';
	}
	if (intent.parry && intent.movesLeft === 1 && run.tally.parries === 0)
		return `Now a blow ${intent.parry.text} (marked !) parries: the foe does nothing.`;
	if (intent.parry && intent.movesLeft === 2 && run.tally.parries === 0)
		return `On the move after this, a blow ${intent.parry.text} parries: the foe does nothing.`;
	if (moves > 0) return undefined;
	if (fight.card.kind === 'den') return 'Fell it without losing a heart, and it leaves a shard of the crown.';
	if (zone?.cells.length)
		return zone.kind === 'clue'
			? 'The foe has marked a clue. Look for a leap that needs it.'
			: 'The foe has marked the board. Select a tile to see what a blow there would do.';
	const [power] = delveSeen(run).powers;
	return power && `${power.name} takes no move. ${power.text}`;
}

/** One thing at a time, as the first floor brings it up. Each tip follows from the run, so none has to be stored. */
export function tipFor(state: AppState, run: Delve, trapSign = '^'): string | undefined {
	const sight = delveSeen(run);
	if (run.status !== 'alive' || run.depth > 1 || !isLearning(state) || !sight.fight || isAtRest(sight))
		return undefined;
	return fightTip(state, run, sight.fight, trapSign);
}
