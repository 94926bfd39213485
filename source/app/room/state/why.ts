import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {type Sight, seen} from '../../../board/rules/sight.js';
import {fullProof, type ProofLine, type Reason} from '../../../room/explain/explain.js';
import {type RoomPlay, rewound} from '../../../room/play.js';
import {easiestDig, gradeDig, proveTrap} from '../../../solver/ruled/prove.js';
import {InputError} from '../../../text/input-error.js';
import {wrapped} from '../../../text/wrap.js';
import type {AppState} from '../../app-state.js';
import {hushed} from '../../app-state.js';
import {perform} from '../../perform.js';
import {changePlayScreen, type PlayScreen, playScreenOf} from '../../play/screen.js';
import {cellsOfFact, type ProofPart, roomInHand, type Spotlight} from './in-play.js';

type Explained = Spotlight & {readonly reason: Reason};

/** The rows that the smallest screen has for words beside the largest room. */
const spokenRows = 2;
const widestSpeech = 100;

/** The proof of a tile from this sight; or, where it was a guess, that of a dig which was not. */
function explainedFrom(known: Sight, cell: Cell, isTrap: boolean): Explained {
	// The game's own mark is no reason, and the other marks may follow from it.
	const sight =
		known.tiles[cell] === seen.hidden
			? known
			: {...known, tiles: known.tiles.replace(/[s*]/g, seen.hidden), secrets: []};
	const own = isTrap ? proveTrap(sight, cell) : gradeDig(sight, cell);
	const isGuess = !own || own.grade === 'guess';
	const proof = isGuess ? easiestDig(sight, cell) : own;
	const unproven = `Nothing proved ${cellName(sight, cell)} ${isTrap ? 'a trap' : 'safe'}`;
	if (!proof) throw new InputError(`${unproven}, nor any tile safe.`);
	const target = {cell: proof.cell, is: isTrap && !isGuess ? 'trap' : 'safe'} as const;
	const preface = isGuess ? `${unproven}. ${cellName(sight, proof.cell)} could be proven, like this.` : undefined;
	return {cause: 'move', facts: proof.facts, reason: {sight, proof}, target, preface};
}

/** Of a tile that has been opened or marked, from what was known at the time. */
function explainedTile(state: AppState, cell: Cell): Explained | undefined {
	const {tiles, sight} = roomInHand(state).room;
	const {decided = [], controller} = playScreenOf(state) as PlayScreen;
	const mark = tiles[cell]?.state;
	const isMarked = !controller.front && (mark === 'certain-safe' || mark === 'certain-trap');
	const known = decided.find(({cells}) => cells.includes(cell))?.sight ?? (isMarked ? sight : undefined);
	return known && explainedFrom(known, cell, mark === 'certain-trap');
}

/** A hint or a loss may point to a tile that the game has marked already, whose proof has no step. */
function behindAnyMark(reason: Reason): Pick<Explained, 'reason'> {
	const {sight, proof} = reason;
	return proof.steps.length > 0
		? {reason}
		: {reason: explainedFrom(sight, proof.cell, sight.tiles[proof.cell] === '*').reason};
}

/** A hint or a loss comes first; then the tile that has been selected since the last move; then that move. */
function explained(state: AppState): Explained {
	const {spotlight, play} = playScreenOf(state) ?? {};
	const {cursor = 0} = play ?? {};
	if (spotlight?.cause === 'lead') throw new InputError('Ask for the hint again, for its move and the proof.');
	const isOfMove = !spotlight || spotlight.cause === 'leap' || spotlight.cause === 'move';
	// A lit fact is selected to see what it reads.
	const isElsewhere = cursor !== spotlight?.cursor && !spotlight?.facts.flatMap(cellsOfFact).includes(cursor);
	const selected = isOfMove && isElsewhere ? explainedTile(state, cursor) : undefined;
	if (selected) return {...selected, cursor};
	if (spotlight?.reason) return {...spotlight, ...behindAnyMark(spotlight.reason)};
	const last = spotlight?.about === undefined ? undefined : explainedTile(state, spotlight.about);
	if (last) return {...last, cursor};
	throw new InputError('There is no proof on show: reveal a tile, or take a hint, first.');
}

function linesOf({reason, preface}: Explained): ProofLine[] {
	return [...(preface ? [{text: preface, depth: 0, facts: []}] : []), ...fullProof(reason)];
}

/** Every line of a proof, numbered, with what is only supposed set in. */
function numbered(lines: readonly ProofLine[]): string[] {
	return lines.map(({text, depth}, index) => `${index + 1}. ${'  '.repeat(depth)}${text}`);
}

/** All that WHY would say. */
export function whyText(state: AppState): string[] {
	return numbered(linesOf(explained(state)));
}

/** A line that is too long for the screen is read in parts, which end with a sentence where they can. */
function inParts(line: ProofLine, columns: number): string[] {
	const width = Math.min(columns, widestSpeech) - 2;
	const lead = `99a/99 ${'>'.repeat(line.depth)}`;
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
	return parts;
}

/** A step has the same number on any screen and in print. Its parts are lettered: "3a/7". */
function partsOf(lines: readonly ProofLine[], columns: number): ProofPart[] {
	return lines.flatMap((line, index) =>
		inParts(line, columns).map((part, at, parts) => {
			const number = `${index + 1}${parts.length > 1 ? String.fromCharCode('a'.charCodeAt(0) + at) : ''}/${lines.length}`;
			return {facts: line.facts, text: [number, '>'.repeat(line.depth), part].filter(Boolean).join(' ')};
		}),
	);
}

/** Goes through a proof a line at a time, with the facts of each line lit. After where to look, it gives the move. */
export function readProof(state: AppState, by: number): AppState {
	const shown = playScreenOf(state)?.spotlight;
	if (shown?.cause === 'lead') return perform(state, {type: 'hint'});
	const spotlight = explained(state);
	const lines = spotlight.reading?.lines ?? partsOf(linesOf(spotlight), state.terminal.width);
	const at = ((spotlight.reading?.at ?? (by > 0 ? -1 : 0)) + by + lines.length) % lines.length;
	const read = changePlayScreen(state, {spotlight: {...spotlight, reading: {lines, at}}});
	return {...read, messages: [{text: (lines[at] as ProofPart).text, tone: 'cyan', isStep: true}]};
}

export function closeProof(state: AppState): AppState {
	const spotlight = playScreenOf(state)?.spotlight;
	return changePlayScreen(hushed(state), {spotlight: spotlight && {...spotlight, reading: undefined}});
}

/** For "why B2". The line mode has the whole proof at once. */
export function explainCell(state: AppState, cell: Cell): AppState {
	const spotlight = explainedTile(state, cell);
	const {room, cursor} = roomInHand(state);
	if (!spotlight)
		throw new InputError(`${cellName(room, cell)} has no proof to show: name a tile that was dug, tidied or marked.`);
	if (!state.asksFirst) return {...state, messages: numbered(linesOf(spotlight)).map(text => ({text}))};
	return readProof(changePlayScreen(state, {spotlight: {...spotlight, cursor}}), 1);
}

/** While the proof of a move is read, the room is shown as it was before that move. */
export function playExplained(play: RoomPlay, spotlight: Spotlight | undefined): RoomPlay {
	const isOfMove = spotlight?.cause === 'move' || spotlight?.cause === 'leap';
	return isOfMove && spotlight.reading && spotlight.reason ? rewound(play, spotlight.reason.sight) : play;
}
