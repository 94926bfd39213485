import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import {type Findings, type Narrowed, noFindings, type Sight} from '../board/rules/sight.js';
import type {Fact, Proof} from '../solver/ruled/proof.js';
import {easiestDig, findingsOf, gradeDig, proveTrap} from '../solver/ruled/prove.js';
import {ifSettled} from '../solver/ruled/too-hard.js';
import {leadFor, type Reason, shortProof} from './explain/explain.js';
import {coveredBy, type RoomPlay, sightIn, withCertain} from './play.js';
import type {RoomHint, RoomTurn} from './turn.js';

/** Whether the player's key, or their mark on a clue, says what this finding says. */
function isNoted(play: RoomPlay, {unknown, values: [value, other]}: Narrowed): boolean {
	const {secret} = rulesOf(play.room.rules).voice;
	if (value === undefined || other !== undefined) return false;
	return play.notes[unknown] === value || (play.suspect === unknown && !!secret?.exclusive.includes(value));
}

/** What the player has flagged or noted, and could prove. There is no need to tell them of it again. */
function groundsOf(play: RoomPlay): Findings {
	// A flag on a safe tile cannot be proven right, so passing over those saves time and gives nothing away.
	const flags = coveredBy(play, 'flag').filter(cell => play.room.tiles[cell] === '*');
	const hasNotes = play.suspect !== undefined || play.notes.some(note => note !== null);
	if (flags.length === 0 && !hasNotes) return noFindings;
	const sight = sightIn(play);
	const near = findingsOf(sight, 'leap');
	const {traps} = flags.every(cell => near.traps.includes(cell))
		? near
		: (ifSettled(() => findingsOf(sight, 'deep')) ?? near);
	const secrets = near.secrets.filter(secret => isNoted(play, secret));
	return {safe: [], traps: flags.filter(cell => traps.includes(cell)), secrets};
}

function groundedSight(play: RoomPlay): Sight {
	return sightIn(withCertain(play, groundsOf(play)));
}

function wrongFlagProof(play: RoomPlay, sight: Sight): Proof | undefined {
	const wrong = coveredBy(play, 'flag').filter(cell => play.room.tiles[cell] !== '*');
	const proofs = wrong
		.flatMap(cell => ifSettled(() => gradeDig(sight, cell)) ?? [])
		.filter(proof => proof.grade !== 'guess');
	return proofs.sort((a, b) => a.facts.length - b.facts.length)[0];
}

const tooHard = {facts: [], text: 'The solver found no proof in the steps that it is allowed.'};

/** A flag that is provably wrong, or else the easiest dig near a cell. */
export function hintIn(play: RoomPlay, near: Cell, step: 1 | 2): RoomHint {
	return ifSettled(() => searchedHint(play, near, step)) ?? {kind: 'none', ...tooHard};
}

function searchedHint(play: RoomPlay, near: Cell, step: 1 | 2): RoomHint {
	const sight = groundedSight(play);
	const wrong = wrongFlagProof(play, sight);
	const proof = wrong ?? easiestDig(sight, near);
	if (!proof) return {kind: 'none', facts: [], text: 'No tile is provably safe.'};
	const {cell, facts} = proof;
	const reason = {sight, proof};
	const [kind, warning] = wrong ? (['wrong-flag', 'A flag is wrong. '] as const) : (['safe', ''] as const);
	if (step === 1) return {kind, facts, text: warning + leadFor(reason)};
	return {kind, facts, text: warning + shortProof(reason), cell, reason};
}

/** The tiles that a proof gives away: its own, and those that it makes plain. */
function givenAway(play: RoomPlay, {sight, proof}: Reason): Cell[] {
	const traps = coveredBy(play, 'flag').filter(cell => sight.tiles[cell] === '*');
	const told = withCertain(play, {
		...proof.settled,
		traps: [...proof.settled.traps, ...traps],
		secrets: [...sight.secrets, ...proof.settled.secrets],
	});
	return [...proof.settled.safe, ...findingsOf(sightIn(told), 'plain').safe];
}

export function takeHint(play: RoomPlay, cell: Cell): RoomTurn {
	const {near, step} = play.hint ? {near: play.hint.near, step: 2 as const} : {near: cell, step: 1 as const};
	const hint = hintIn(play, near, step);
	const pointed = [...new Set([...play.pointed, ...(hint.reason ? givenAway(play, hint.reason) : [])])];
	return {
		play: {...play, hint: {near, step}, hints: play.hints + Number(step === 1), pointed},
		events: [{type: 'hinted', step, hint}],
	};
}

export type DeathProof = {
	/** The tile was provably a trap; or it was a guess, though another tile was provably safe; or nothing was found to be. */
	readonly kind: 'trap' | 'needless-guess' | 'forced-guess';
	/** The tile that the proof is about. */
	readonly cell: Cell;
	readonly facts: readonly Fact[];
	readonly text: string;
	/** `fullProof` spells it out. */
	readonly reason?: Reason;
};

/** Judges the dig that lost the room. Undefined while no trap is struck. */
export function deathProofIn(play: RoomPlay): DeathProof | undefined {
	const {struck} = play;
	if (struck === undefined) return undefined;
	return ifSettled(() => searchedDeath(play, struck)) ?? {kind: 'forced-guess', cell: struck, ...tooHard};
}

function searchedDeath(play: RoomPlay, struck: Cell): DeathProof {
	const sight = groundedSight(play);
	const name = cellName(sight, struck);
	const trap = proveTrap(sight, struck);
	const proof = trap ?? easiestDig(sight, struck);
	if (!proof) return {kind: 'forced-guess', cell: struck, facts: [], text: 'No tile was provably safe.'};
	const reason = {sight, proof};
	const guessed = play.layout ? 'was unproven: it could be a trap, as shown' : 'was a guess, and none was needed';
	const verdict = `${name} ${trap ? 'was provably a trap' : guessed}.`;
	const text = `${verdict} ${shortProof(reason)}`;
	return {kind: trap ? 'trap' : 'needless-guess', cell: proof.cell, facts: proof.facts, text, reason};
}
