/** A head's board. It is a single room's, with the plain moves made by the game. */
import {type Cell, cellsOf} from '../../../board/grid.js';
import {type Findings, mergeFindings, noFindings, type Sight, seen} from '../../../board/rules/sight.js';
import type {Reason} from '../../../room/explain/explain.js';
import {type RoomPlay, roomNow, sightIn, withCertain, withOpen} from '../../../room/play.js';
import {type Leap, leapsIn} from '../../../solver/ruled/leaps/leaps.js';
import {isProvable} from '../../../solver/ruled/leaps/provable.js';
import {ripple} from '../../../solver/ruled/leaps/ripple.js';
import {ifSettled} from '../../../solver/ruled/too-hard.js';
import type {Head} from './state.js';

export function withFindings(play: RoomPlay, {safe, traps, secrets}: Findings): RoomPlay {
	return withCertain(withOpen(play, safe), {safe: [], traps, secrets});
}

export function together(waves: readonly Findings[]): Findings {
	return waves.reduce(mergeFindings, noFindings);
}

/** With the plain moves that were left to the player. */
export function settled({play, pending}: Head): RoomPlay {
	return pending.safe.length > 0 ? withFindings(play, pending) : play;
}

/** What has been found, and then the plain moves. */
export function wavesFrom(play: RoomPlay, found: Partial<Findings>): readonly Findings[] {
	return ripple(roomNow(play), sightIn(play), found).waves;
}

/** The truth about those of these tiles that are hidden. */
export function truthOf(play: RoomPlay, cells: readonly Cell[] = cellsOf(play.room)): Findings {
	const {tiles} = sightIn(play);
	const holding = (tile: string): Cell[] =>
		cells.filter(cell => tiles[cell] === seen.hidden && play.room.tiles[cell] === tile);
	return {safe: holding('.'), traps: holding('*'), secrets: []};
}

/** A move, its sight and a bot all ask about the same few positions. */
const recent = new Map<string, readonly Leap[]>();
const mostRecent = 256;

/** Takes leaps that were worked out elsewhere, as on another thread. */
export function rememberLeaps(sight: Sight, leaps: readonly Leap[]): void {
	recent.set(JSON.stringify(sight), leaps);
	if (recent.size > mostRecent) recent.delete(recent.keys().next().value as string);
}

/** The leaps in a sight whose plain moves have been made. */
export function leapsOf(sight: Sight): readonly Leap[] {
	if (!sight.tiles.includes(seen.hidden)) return [];
	const known = recent.get(JSON.stringify(sight));
	const leaps = known ?? ifSettled(() => leapsIn(sight)) ?? [];
	if (!known) rememberLeaps(sight, leaps);
	return leaps;
}

/** A move asks about its own position a dozen times. */
const byPlay = new WeakMap<RoomPlay, readonly Leap[]>();

export function leapsOn(head: Head): readonly Leap[] {
	const play = settled(head);
	const leaps = byPlay.get(play) ?? leapsOf(sightIn(play));
	byPlay.set(play, leaps);
	return leaps;
}

/** The board with this clue hidden for good, if proofs alone still clear it. */
export function buried(play: RoomPlay, cell: Cell): RoomPlay | undefined {
	if (sightIn(play).shown[cell] === null) return undefined;
	const without = {...play, room: {...play.room, fog: [...play.room.fog, cell]}};
	const sight = sightIn(without);
	return ifSettled(() => isProvable(roomNow(without), sight)) && leapsOf(sight).length > 0 ? without : undefined;
}

/** A leap as the words of a proof take it. */
export function reasonFor(sight: Sight, {facts, safe, traps, length}: Leap, cell: Cell): Reason {
	const shown = {safe, traps, secrets: []};
	return {sight, proof: {grade: length > 2 ? 'deep' : 'leap', cell, steps: [{...shown, facts}], facts, settled: shown}};
}
