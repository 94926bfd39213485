import type {Happening} from '../../../app/animations.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import type {Span, Tone} from '../../../app/words.js';
import {type Cell, cellsOf, distanceBetween} from '../../../board/grid.js';
import type {Reason} from '../../../room/explain/explain.js';
import {arrivalIn, type Run, type RunMove, type RunTurn, type TurnEvent} from '../../../run/runs.js';
import type {DelveRoom, DelveSummary} from '../rules/index.js';
import {delveSeen} from './sight.js';

/** What a turn points at: the facts of a proof among traps, or the clues of one in a lair. */
export type Lit = Pick<PlayScreen, 'spotlight' | 'litBoard' | 'hint'>;

export const unlit: Lit = {spotlight: undefined, litBoard: undefined, hint: undefined};

export function eventsOf<Type extends TurnEvent['type']>(
	{events}: RunTurn,
	type: Type,
): Extract<TurnEvent, {type: Type}>[] {
	return events.filter((event): event is Extract<TurnEvent, {type: Type}> => event.type === type);
}

/** The open tile nearest to the door. The key that took the door may be pressed once too often, and must dig nothing. */
export function footholdIn(run: Run, door: Cell = arrivalIn(run.room)): Cell {
	const {room} = delveSeen(run);
	const open = cellsOf(room).filter(cell => ['open', 'fogged'].includes(room.tiles[cell]?.state ?? ''));
	return open.sort((a, b) => distanceBetween(room, a, door) - distanceBetween(room, b, door))[0] ?? door;
}

export function cursorAfter(move: RunMove, turn: RunTurn, cursor: Cell): Cell {
	if (turn.arrival !== undefined) return footholdIn(turn.run, turn.arrival);
	const aimed = move.type === 'use' ? move.target?.cell : 'cell' in move ? move.cell : undefined;
	return eventsOf(turn, 'hinted')[0]?.cell ?? aimed ?? cursor;
}

type Proven = {
	readonly cause: Spotlight['cause'];
	readonly clues: readonly Cell[];
	/** A tile of the board on which the proof lies. */
	readonly near: Cell | undefined;
	readonly safe?: Cell | undefined;
	readonly reason?: Reason | undefined;
};

function litBy({boards}: DelveRoom, {cause, clues, near, safe, reason}: Proven): Lit {
	const litBoard = Math.max(
		0,
		boards.findIndex(({floorCells}) => floorCells.includes(near ?? -1)),
	);
	const cells = boards[litBoard]?.floorCells;
	if (!cells) {
		const hint = {clues: [...clues], rows: [], columns: [], lead: '', sentence: ''};
		return {...unlit, hint: {...hint, kind: 'safe', cell: safe ?? near ?? 0, isTold: safe !== undefined}};
	}
	const facts =
		reason?.proof.facts ?? clues.map(cell => ({kind: 'clue', cell: cells.indexOf(cell), tiles: []}) as const);
	const target = safe === undefined ? undefined : ({cell: cells.indexOf(safe), is: 'safe'} as const);
	return {...unlit, litBoard, spotlight: {cause, facts, reason, target}};
}

export function litByTurn(turn: RunTurn): Lit {
	const {room} = delveSeen(turn.run);
	const [hinted] = eventsOf(turn, 'hinted');
	if (hinted) {
		const {lights, cell, reason} = hinted;
		const near = cell ?? lights.clues[0] ?? lights.tiles[0];
		return litBy(room, {cause: cell === undefined ? 'lead' : 'hint', clues: lights.clues, near, safe: cell, reason});
	}
	const leap = eventsOf(turn, 'graded').findLast(({grade}) => grade === 'leap' || grade === 'deep');
	return leap ? litBy(room, {cause: 'leap', clues: leap.lights.clues, near: leap.cell, reason: leap.reason}) : unlit;
}

export function litByDeath(run: Run, {deathProof: proof}: DelveSummary): Lit {
	const {room} = delveSeen(run);
	if (!proof) return unlit;
	if (room.lair) return {...unlit, hint: {...proof, isTold: true}};
	const safe = proof.kind === 'safe' ? proof.cell : undefined;
	return litBy(room, {cause: 'death', clues: proof.clues, near: proof.fatal, safe, reason: proof.reason});
}

const tones: Partial<Record<TurnEvent['type'], Tone>> = {
	hinted: 'cyan',
	hurt: 'red',
	darkened: 'red',
	cleared: 'green',
	used: 'magenta',
};

/** A screen may have one line for them, so a leap's gold comes before its proof, and what the title says is left out. */
export function wordsOf(turn: RunTurn): Span[] {
	const answers = eventsOf(turn, 'leap').map(({answer = ''}) => answer);
	const tone = turn.events.map(({type}) => tones[type]).find(Boolean);
	const news = turn.messages.filter(text => turn.messages.length === 1 || !/^You (enter|descend)/.test(text));
	const {grade, reward, isDark} = delveSeen(turn.run).room;
	return news.map((text): Span => {
		if (grade > 0 && !isDark && text.startsWith('You enter')) return {text: `${text} It gives ${reward}.`};
		const answer = answers.find(each => text.startsWith(each));
		if (answer === undefined) return {text, tone: text.startsWith('+') ? 'yellow' : tone};
		return {text: answer.replace('!', `!${text.slice(answer.length)}`), tone: 'yellow', strong: true};
	});
}

export function happeningsOf(turn: RunTurn, cursor: Cell): Happening[] {
	return turn.events.flatMap((event): Happening[] => {
		switch (event.type) {
			case 'leap':
				return [{kind: 'leap', cell: event.cell, cells: event.lights.clues}];
			case 'gold':
				return [{kind: 'gold', cell: event.cell ?? cursor, text: `+${event.amount}`}];

			case 'hurt':
			case 'died':
				return [{kind: event.type === 'hurt' ? 'hurt' : 'death', cell: event.harm.cell}];
			case 'entered':
				return [{kind: 'door', cell: turn.arrival ?? cursor}];
			default:
				return [];
		}
	});
}
