import fnv1a from 'fnv1a';
import {covers} from '../../../../board/board.js';
import type {Run} from '../model/run.js';
import type {RunMove, RunRules} from '../model/turn.js';

/** A line is a move's words and then the seal of the run that it left, as in "dig 12 k3f". */
type LoggedMove = {readonly move: RunMove; readonly rules: RunRules; readonly seal: string};

const sealCount = 36 ** 3;
/** After "flag", where the setting drops the question mark. */
const noQuestion = 'only';

function hashOfText(text: string, seed: number): number {
	const hash = fnv1a(text, seed);
	return hash ^ (hash >>> 15);
}

/** Saving and loading may reorder keys and drop what is undefined, so neither counts. */
function hashOf(value: unknown): number {
	if (typeof value !== 'object' || value === null) return hashOfText(String(value), 1);
	const parts = Object.entries(value).filter(([, part]) => part !== undefined);
	return parts.reduce((sum, [key, part]) => (sum + hashOfText(key, hashOf(part))) | 0, 0);
}

/** A digest of where a run stands, by which a replay notices that it has gone astray. Programs' recordings rest on it. */
export function sealOf({depth, room, status, hearts, charges, score, abilities}: Run): string {
	const {field, cover} = room.board;
	// Each part is hashed with its place, so the gap has to stay.
	const parts = [depth, room.at, field.tiles, cover, undefined, status, hearts, charges, score, abilities];
	return ((hashOf(parts) >>> 0) % sealCount).toString(36);
}

function wordsOf(move: RunMove, {questionMarks}: RunRules): (string | number)[] {
	const optional = (value: number | undefined): number[] => (value === undefined ? [] : [Number(value)]);
	switch (move.type) {
		case 'descend':
		case 'decline':
		case 'abandon':
			return [];
		case 'go':
			return [move.room];
		case 'use':
			return [move.slot, ...optional(move.target?.cell), ...(move.target?.line === 'column' ? ['column'] : [])];
		case 'choose':
			return [move.offer, ...optional(move.replace)];
		case 'mark':
			return [move.cell, move.mark];
		default:
			return move.type === 'flag' && !questionMarks ? [move.cell, noQuestion] : [move.cell];
	}
}

/** Takes the run that the move has left. Concatenation copies nothing, so the cost does not grow with the log. */
export function withLogged(run: Run, move: RunMove, rules: RunRules): Run {
	if (run.moves === undefined) return run;
	return {...run, moves: `${run.moves}${[move.type, ...wordsOf(move, rules), sealOf(run)].join(' ')}\n`};
}

function moveFrom([type, ...words]: readonly string[]): RunMove | undefined {
	const numbers = words.map(Number);
	const [first = Number.NaN, second] = numbers;
	switch (type) {
		case 'descend':
		case 'decline':
		case 'abandon':
			return {type};
		case 'go':
			return {type, room: first};
		case 'use': {
			const line = words[2] === 'column' ? 'column' : undefined;
			return {type, slot: first, target: second === undefined ? undefined : {cell: second, line}};
		}
		case 'choose':
			return {type, offer: first, replace: second};
		case 'mark': {
			const mark = [covers.hidden, covers.flag, covers.question].find(other => other === words[1]);
			return mark && {type, cell: first, mark};
		}
		case 'dig':
		case 'chord':
		case 'flag':
		case 'flag-around':
			return {type, cell: first};
		default:
			return undefined;
	}
}

export function entryFrom(line: string): LoggedMove | undefined {
	const words = line.split(' ');
	const move = moveFrom(words.slice(0, -1));
	return move && {move, rules: {questionMarks: !words.includes(noQuestion)}, seal: words.at(-1) ?? ''};
}
