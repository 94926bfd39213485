import {InputError, wrapped} from '../../board/text.js';
import {turnAnswer} from '../../rooms/answer.js';
import {fullProof, type ProofLine, type Reason} from '../../rooms/explain/explain.js';
import type {DeathProof} from '../../rooms/hint.js';
import {digGrades} from '../../rooms/play.js';
import type {RoomEvent} from '../../rooms/turn.js';
import type {RoomPlayView} from '../../rooms/view.js';
import {animate, type Happening} from '../animations.js';
import {type AppState, hushed, say} from '../app-state.js';
import {changePlayScreen, playScreenOf} from '../play/screen.js';
import {cellsOfFact, type Spotlight} from './in-play.js';

/** The rows that the smallest screen has for words beside the largest room. */
const spokenRows = 3;

/** What the events of a turn light up: a hint, or the facts of the hardest dig if that was not plain. */
export function spotlightOf(events: readonly RoomEvent[]): Spotlight | undefined {
	const [first] = events;
	if (first?.type === 'hinted') {
		const {facts, cell, reason} = first.hint;
		if (cell === undefined) return {cause: 'lead', facts};
		return {cause: 'hint', facts, reason, target: {cell, is: 'safe'}};
	}
	const digs = events.filter(event => event.type === 'dug').filter(({grade}) => grade === 'leap' || grade === 'deep');
	const [hardest] = digs.toSorted((a, b) => digGrades.indexOf(b.grade) - digGrades.indexOf(a.grade));
	return hardest && {cause: 'leap', facts: hardest.facts, reason: hardest.reason};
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
	const spotlight = spotlightOf(events);
	const lit = animate(changePlayScreen(hushed(state), {spotlight}), ...happeningsIn(events));
	const isStruck = events.some(({type}) => type === 'struck');
	const text = isStruck ? undefined : turnAnswer(room, events);
	if (text === undefined) return lit;
	if (spotlight?.cause === 'hint')
		return {
			...lit,
			messages: [
				{text, tone: 'cyan'},
				{text: 'Ask why for each step.', tone: 'grey'},
			],
		};
	const tones: Partial<Record<RoomEvent['type'], 'cyan' | 'grey'>> = {hinted: 'cyan', tidied: 'grey'};
	return say(lit, text, tones[events[0]?.type ?? 'dug'] ?? (spotlight ? 'green' : 'magenta'));
}

/** Every line of a proof, numbered, with what is only supposed set in. */
export function proofText(reason: Reason): string[] {
	return fullProof(reason).map(({text, depth}, index) => `${index + 1}. ${'  '.repeat(depth)}${text}`);
}

/** A line that would push the room off a small screen is read in parts. */
function inParts(line: ProofLine, columns: number): ProofLine[] {
	const rows = wrapped(line.text, columns - 2 - '9/99 > '.length);
	return Array.from({length: Math.ceil(rows.length / spokenRows)}, (_, part) => ({
		...line,
		text: rows.slice(part * spokenRows, (part + 1) * spokenRows).join(' '),
	}));
}

/** Goes through the proof on show a line at a time, with the facts of each line lit. */
export function readProof(state: AppState, by: number): AppState {
	const {spotlight} = playScreenOf(state) ?? {};
	if (!spotlight?.reason) throw new InputError('There is no proof on show: one follows a full hint, a leap or a trap.');
	const lines =
		spotlight.reading?.lines ?? fullProof(spotlight.reason).flatMap(line => inParts(line, state.terminal.width));
	const at = ((spotlight.reading?.at ?? (by > 0 ? -1 : 0)) + by + lines.length) % lines.length;
	const {text, depth} = lines[at] as ProofLine;
	const read = changePlayScreen(state, {spotlight: {...spotlight, reading: {lines, at}}});
	return say(read, `${at + 1}/${lines.length} ${depth > 0 ? `${'>'.repeat(depth)} ` : ''}${text}`, 'cyan');
}
