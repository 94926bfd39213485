import {turnAnswer} from '../../../room/answer.js';
import {fullProof, type ProofLine, type Reason} from '../../../room/explain/explain.js';
import type {DeathProof} from '../../../room/hint.js';
import {digGrades} from '../../../room/play.js';
import type {RoomEvent} from '../../../room/turn.js';
import type {RoomPlayView} from '../../../room/view.js';
import {InputError} from '../../../text/input-error.js';
import {wrapped} from '../../../text/wrap.js';
import {animate, type Happening} from '../../animations.js';
import {type AppState, hushed, say} from '../../app-state.js';
import {changePlayScreen, playScreenOf} from '../../play/screen.js';
import {cellsOfFact, type Spotlight} from './in-play.js';

/** The rows that the smallest screen has for words beside the largest room. */
const spokenRows = 2;
const widestSpeech = 100;

/** What the events of a turn light up: a hint, or the facts of the hardest dig if that was not plain. */
function spotlightOf(events: readonly RoomEvent[]): Spotlight | undefined {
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
				{text: 'WHY (w) has the steps.', tone: 'grey'},
			],
		};
	const tones: Partial<Record<RoomEvent['type'], 'cyan' | 'grey'>> = {hinted: 'cyan', tidied: 'grey'};
	return say(lit, text, tones[events[0]?.type ?? 'dug'] ?? (spotlight ? 'green' : 'magenta'));
}

/** Every line of a proof, numbered, with what is only supposed set in. */
export function proofText(reason: Reason): string[] {
	return fullProof(reason).map(({text, depth}, index) => `${index + 1}. ${'  '.repeat(depth)}${text}`);
}

/** A line that is too long for the screen is read in parts, which end with a sentence where they can. */
function inParts(line: ProofLine, columns: number): ProofLine[] {
	const width = Math.min(columns, widestSpeech) - 2;
	const lead = `99/99 ${'>'.repeat(line.depth)}`;
	const fits = (text: string): boolean => wrapped(`${lead} ${text}`, width).length <= spokenRows;
	const pieces = line.text
		.split(/(?<=\.) /)
		.flatMap(sentence => (fits(sentence) ? sentence : sentence.split(/(?<=,) /)));
	const parts: string[] = [];
	for (const piece of pieces.flatMap(clause => (fits(clause) ? clause : clause.split(' ')))) {
		const joined = `${parts.at(-1)} ${piece}`;
		if (parts.length > 0 && fits(joined)) parts[parts.length - 1] = joined;
		else parts.push(piece);
	}
	return parts.map(text => ({...line, text}));
}

export function proofOnShow(state: AppState): Spotlight & {readonly reason: Reason} {
	const {spotlight} = playScreenOf(state) ?? {};
	if (!spotlight?.reason) throw new InputError('There is no proof on show: one follows a full hint, a leap or a trap.');
	return {...spotlight, reason: spotlight.reason};
}

/** Goes through the proof on show a line at a time, with the facts of each line lit. */
export function readProof(state: AppState, by: number): AppState {
	const spotlight = proofOnShow(state);
	const lines =
		spotlight.reading?.lines ?? fullProof(spotlight.reason).flatMap(line => inParts(line, state.terminal.width));
	const at = ((spotlight.reading?.at ?? (by > 0 ? -1 : 0)) + by + lines.length) % lines.length;
	const {text, depth} = lines[at] as ProofLine;
	const read = changePlayScreen(state, {spotlight: {...spotlight, reading: {lines, at}}});
	return say(read, `${at + 1}/${lines.length} ${depth > 0 ? `${'>'.repeat(depth)} ` : ''}${text}`, 'cyan');
}
