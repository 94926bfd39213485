import type {AppState} from '../../../app/app-state.js';
import {playOf, playScreenOf} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {isUndecided} from '../../../app/room/state/in-play.js';
import {counted, listed} from '../../../text/phrases.js';
import type {FightSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {delveSeen, isAtRest} from '../state/sight.js';
import {allDelves} from '../tallies.js';
import {parrySign, signFor, zoneSign} from './board.js';

/** The runs that may end before a player is taken to know the game, unless one of them has won the amulet. */
const runsOfLearning = 2;

export function isLearning({records: {duels}}: AppState): boolean {
	const {amulets, runs} = allDelves(duels);
	return amulets === 0 && runs < runsOfLearning;
}

/** A newcomer's first fight shows only what it needs. */
export function isFirstFight(state: AppState, {tally, depth, picked, floor}: Delve): boolean {
	return depth === 1 && picked === 0 && floor.visited.length <= 1 && tally.fights <= 1 && isLearning(state);
}

/** Reads the row of leaps aloud. */
function leapsText({leaps}: FightSight): string {
	const lengths = listed([...new Set(leaps)].map(String), 'or');
	return `This board has ${counted(leaps.length, 'leap')} to find, taking ${lengths} clues.`;
}

function fightTip(state: AppState, run: Delve, fight: FightSight, trapSign: string): string | undefined {
	const {moves, intent, zone, blows} = {...fight, blows: fight.stance.blows.length};
	if (fight.hasPlainMoves || fight.isHinted) return undefined;
	if (isFirstFight(state, run)) {
		const selected = fight.board.tiles[playOf(state)?.cursor ?? 0];
		if (moves === 0 && state.asksFirst && pointerMode(state) === 'touch' && selected && isUndecided(selected))
			return 'Selected. If two clues together prove it safe, tap REVEAL.';
		if (blows === 0) {
			const reach = state.asksFirst && selected?.reads.some(cell => fight.board.tiles[cell]?.state === 'hidden');
			return `Each leap is a blow: reveal a tile that clues together prove safe. ${leapsText(fight)}${reach ? ' ? is what @ touches.' : ''}`;
		}
		const used =
			state.asksFirst && playScreenOf(state)?.spotlight?.cause === 'leap' ? ' ( ) marks the clues that you used.' : '';
		const traps = fight.board.tiles.some(tile => tile.state === 'certain-trap') ? `; ${trapSign} is a trap` : '';
		if (intent.movesLeft === 1)
			return `Each tile that you reveal is a move. If this one does not kill, ${intent.kind === 'bite' ? 'the bite takes a heart' : 'the foe acts'}.`;
		return blows === 1
			? `Plain moves are made for you${traps}.${used} Find the next leap.`
			: 'More clues strike harder. Stuck? HINT shows a leap, for half the damage.';
	}
	if (intent.parry && intent.movesLeft <= 2 && run.tally.parries === 0) {
		const leap = `leap ${intent.parry.text}${state.asksFirst ? parrySign(fight) : ''}`;
		return intent.movesLeft === 1
			? `A ${leap} now parries: it stops the foe.`
			: `Next move, a ${leap} parries: it stops the foe. If none is left, another is named.`;
	}
	const {last, stance} = fight;
	if (last?.cell !== undefined && (stance.struck.at(-1)?.clues.length ?? 0) < last.length)
		return 'A rule or a total that a leap needs counts as a clue too.';
	if (moves > 0) return undefined;
	if (fight.card.kind === 'den') return 'Fell it without losing a heart, and it leaves a shard of the crown.';
	if (zone && signFor(fight, zone, ''))
		return zone.kind === 'clue'
			? `The clue between ${zoneSign(fight)} signs changes the damage of a leap that needs it.`
			: `A leap on a tile with ${zoneSign(fight)} does ${zone.isWeak ? 'more' : 'less'} damage.`;
	const [power] = delveSeen(run).powers;
	return power && `Your ability, ${power.name}, takes no move. ${power.text}`;
}

/** One thing at a time, as the first floor brings it up. Each tip follows from the run, so none has to be stored. */
export function tipFor(state: AppState, run: Delve, trapSign = '^'): string | undefined {
	const sight = delveSeen(run);
	if (run.status !== 'alive' || run.depth > 1 || !isLearning(state) || !sight.fight || isAtRest(sight))
		return undefined;
	return fightTip(state, run, sight.fight, trapSign);
}
