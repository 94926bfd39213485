import type {AppState} from '../../../app/app-state.js';
import type {JobOutput} from '../../../app/jobs/job.js';
import {pendingJob, startJob} from '../../../app/pending.js';
import {changePlayScreen, playOf, playScreenOf} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {rememberLeaps, settled} from '../rules/board.js';
import type {DelveOptions} from '../rules/index.js';
import {boardsAhead, dealKey, openDelve, playDelve, ruleset} from '../rules/index.js';
import type {Ruleset} from '../rules/ruleset.js';
import type {Delve} from '../rules/state.js';
import type {DelveMove, DelveTurn} from '../rules/turn.js';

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

/**
 * While the player thinks, the thread works out where each leap leads, and then deals the likeliest boards, one at a
 * time. The line mode has no thread, and so nothing to gain.
 */
export function workAhead(state: AppState): AppState {
	const play = playOf(state);
	if (play?.kind !== 'delve' || play.run.status !== 'alive' || !state.asksFirst) return state;
	if (pendingJob(state, 'leapsAhead') ?? pendingJob(state, 'boardAhead')) return state;
	// Nothing is asked for twice, so a job that is refused is not begun again without end.
	const {askedAhead = []} = playScreenOf(state) ?? {};
	const asking = (name: string): AppState =>
		changePlayScreen(state, {askedAhead: [name, ...askedAhead].slice(0, mostKept)});
	const {fight} = play.run;
	const head = fight?.heads[fight.facing];
	const position = `${play.run.tally.moves} ${fight?.facing} ${head?.play.room.tiles}`;
	if (head?.play.status === 'playing' && !askedAhead.includes(position)) {
		const onAnswer = (later: AppState, positions: JobOutput<'leapsAhead'>): AppState => {
			for (const each of positions) rememberLeaps(...each);
			return later;
		};
		return startJob(asking(position), {name: 'leapsAhead', input: settled(head), onAnswer});
	}
	const next = keysAhead(play.run).find(({name}) => !dealt.has(name) && !askedAhead.includes(name));
	if (!next) return state;
	const onAnswer = (later: AppState, {room, first}: JobOutput<'boardAhead'>): AppState => {
		remember(next.name, room);
		rememberLeaps(...first);
		return later;
	};
	return startJob(asking(next.name), {name: 'boardAhead', input: next.key, onAnswer});
}
