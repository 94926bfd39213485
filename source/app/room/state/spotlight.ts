import {turnAnswer} from '../../../room/answer.js';
import type {DeathProof} from '../../../room/hint.js';
import {digGrades} from '../../../room/play.js';
import type {Decided, RoomEvent} from '../../../room/turn.js';
import type {RoomPlayView} from '../../../room/view.js';
import {animate, type Happening} from '../../animations.js';
import {type AppState, hushed, say} from '../../app-state.js';
import {keyLabel} from '../../keys/own.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {usesFingers} from '../../queries.js';
import {cellsOfFact, type Spotlight} from './in-play.js';

function decidedIn(events: readonly RoomEvent[]): Decided[] {
	return events.flatMap(event => {
		if (event.type === 'dug')
			return {sight: event.sight, cells: [event.cell, ...event.settled.safe, ...event.settled.traps]};
		return event.type === 'tidied' ? event.rounds : [];
	});
}

/** What the events of a turn light up: a hint, or the facts of the hardest dig. Any other move is dark until WHY is asked. */
function spotlightOf(events: readonly RoomEvent[]): Spotlight | undefined {
	const [first] = events;
	if (first?.type === 'hinted') {
		const {facts, cell, reason} = first.hint;
		if (cell === undefined) return {cause: 'lead', facts};
		return {cause: 'hint', facts, reason, target: {cell, is: 'safe'}};
	}
	const digs = events.filter(event => event.type === 'dug').filter(({grade}) => grade === 'leap' || grade === 'deep');
	const [hardest] = digs.toSorted((a, b) => digGrades.indexOf(b.grade) - digGrades.indexOf(a.grade));
	if (hardest) return {cause: 'leap', facts: hardest.facts, reason: hardest.reason};
	const about = decidedIn(events).flatMap(({cells}) => cells)[0];
	return about === undefined ? undefined : {cause: 'move', facts: [], about};
}

export function deathSpotlight({kind, cell, facts, reason}: DeathProof): Spotlight {
	return {cause: 'death', facts, reason, target: kind === 'needless-guess' ? {cell, is: 'safe'} : undefined};
}

function happeningsIn(events: readonly RoomEvent[]): Happening[] {
	return events.flatMap((event): Happening[] => {
		if (event.type !== 'dug' || event.grade === 'plain' || event.grade === 'guess') return [];
		return [{kind: 'leap', cell: event.cell, cells: event.facts.flatMap(cellsOfFact)}];
	});
}

/** Lights up what a turn was about, and says its one line. */
export function answerTurn(state: AppState, room: RoomPlayView, events: readonly RoomEvent[]): AppState {
	const {play, decided: earlier = []} = playScreenOf(state) ?? {};
	const found = spotlightOf(events);
	const spotlight = found && {...found, cursor: play?.cursor};
	const decided = [...earlier, ...decidedIn(events)];
	const lit = animate(changePlayScreen(hushed(state), {spotlight, decided}), ...happeningsIn(events));
	const isStruck = events.some(({type}) => type === 'struck');
	const text = isStruck ? undefined : turnAnswer(room, events);
	if (text === undefined) return lit;
	if (spotlight?.cause === 'hint')
		return {
			...lit,
			messages: [
				{text, tone: 'cyan'},
				{text: `WHY${usesFingers(state) ? '' : ` (${keyLabel(state.parts, 'why')})`} has the steps.`, tone: 'grey'},
			],
		};
	const tones: Partial<Record<RoomEvent['type'], 'cyan' | 'grey'>> = {hinted: 'cyan', tidied: 'grey'};
	return say(lit, text, tones[events[0]?.type ?? 'dug'] ?? (spotlight?.cause === 'leap' ? 'green' : 'magenta'));
}
