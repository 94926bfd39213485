import {isRunning} from './lock.js';
import {rememberedIds} from './records.js';
import {clockOf, idOf, isFinished, isRanked, kindOf, type Play, playsIn, type Session} from './session.js';

/** Another copy got there first: this is the play as that copy left it, or nothing if it ended there. */
export type Overtaken = {readonly latest: Play | undefined};

export function isHeldElsewhere({holder}: Play): boolean {
	return holder !== undefined && holder !== process.pid && isRunning(holder);
}

export function playIn(session: Session, id: string): Play | undefined {
	return playsIn(session).find(play => idOf(play) === id);
}

/** `seenIn` is the session in which this copy last saw the play, if it ever did. */
export function overtaking(session: Session, id: string, revision: number, seenIn?: Session): Overtaken | undefined {
	const {ended} = session;
	const stored = playIn(session, id);
	if (ended.includes(id) || (stored && isFinished(stored))) return {latest: undefined};
	if (stored) return stored.revision > revision ? {latest: stored} : undefined;
	// So many plays have ended since that the list no longer reaches back to this one.
	const endedLongAgo = seenIn && ended.length >= rememberedIds && !ended.includes(seenIn.ended[0] ?? '');
	return endedLongAgo ? {latest: undefined} : undefined;
}

/** A play with what another copy has done to it without a move: time spent on the board, or a look at its secret. */
export function reconciled(play: Play, stored: Play | undefined): Play {
	if (!stored) return play;
	const {clock, asPractice} = kindOf(play);
	const own = isRanked(play) && !isRanked(stored) ? asPractice(play) : play;
	const lead = clockOf(own) - clockOf(stored);
	const timed =
		clock && lead < 0 ? {...clock.put(own, clockOf(stored)), printedAt: stored.printedAt ?? own.printedAt} : own;
	if (timed.printedAt !== undefined || stored.printedAt === undefined || !isRanked(timed)) return timed;
	return {...timed, printedAt: stored.printedAt + lead};
}

function without({plays}: Session, id: string): Session['plays'] {
	return plays.filter(play => play.kind === 'unread' || idOf(play) !== id);
}

/** A copy that has only looked at a play does not take it from its holder. */
function toStore(play: Play, stored: Play | undefined): Play {
	const isOnlyLooking = stored?.revision === play.revision && isHeldElsewhere(stored);
	return {...reconciled(play, stored), holder: isOnlyLooking ? stored.holder : process.pid};
}

export function withKept(session: Session, play: Play): Session {
	const id = idOf(play);
	return {...session, plays: [toStore(play, playIn(session, id)), ...without(session, id)]};
}

export function withEnded(session: Session, id: string): Session {
	return {plays: without(session, id), ended: [...new Set([id, ...session.ended])].slice(0, rememberedIds)};
}

/** A number may be given to another process once ours has ended, so we leave no play marked with it. */
export function withoutOurHold(session: Session): Session {
	const plays = session.plays.map(play =>
		play.kind !== 'unread' && play.holder === process.pid ? {...play, holder: undefined} : play,
	);
	return {...session, plays};
}
