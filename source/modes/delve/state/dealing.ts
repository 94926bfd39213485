import type {AppState} from '../../../app/app-state.js';
import {pendingJob, startJob} from '../../../app/pending.js';
import {playOf} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import type {DelveOptions} from '../duel/index.js';
import {boardsAhead, dealKey, openDelve, playDelve, ruleset} from '../duel/index.js';
import type {Ruleset} from '../duel/ruleset.js';
import type {Delve} from '../duel/state.js';
import type {DelveMove, DelveTurn} from '../duel/turn.js';

/** Boards that the thread has dealt, by their keys. A board follows from its key alone, so this is only a memory. */
const dealt = new Map<string, RuledRoom>();
const mostKept = 24;
const mostAhead = 5;

function remember(name: string, room: RuledRoom): RuledRoom {
	dealt.set(name, room);
	for (const [oldest] of dealt) if (dealt.size > mostKept) dealt.delete(oldest);
	return room;
}

/** A board that is wanted before the thread has got to it is dealt here and now. */
const rules: Ruleset = {
	...ruleset,
	deal: key => dealt.get(JSON.stringify(key)) ?? remember(JSON.stringify(key), dealKey(key)),
};

export function openAhead(options: DelveOptions): DelveTurn {
	return openDelve(options, rules);
}

export function playAhead(run: Delve, move: DelveMove): DelveTurn {
	return playDelve(run, move, rules);
}

const keysAhead = rememberLast((run: Delve) =>
	boardsAhead(run)
		.slice(0, mostAhead)
		.map(key => ({key, name: JSON.stringify(key)})),
);

/** Deals the likeliest board that is missing, one at a time. The line mode has no thread, and so nothing to gain. */
export function dealAhead(state: AppState): AppState {
	const play = playOf(state);
	if (play?.kind !== 'delve' || !state.asksFirst || pendingJob(state, 'dealKey')) return state;
	const next = keysAhead(play.run).find(({name}) => !dealt.has(name));
	if (!next) return state;
	const onAnswer = (later: AppState, room: RuledRoom): AppState => {
		remember(next.name, room);
		return later;
	};
	return startJob(state, {name: 'dealKey', input: next.key, onAnswer});
}
