import type {Cell} from '../board/grid.js';
import {noFindings, type Sight} from '../board/rules/sight.js';
import {flood} from '../solver/ruled/flood.js';
import {easiestDig, findingsOf, gradeDig, proveTrap} from '../solver/ruled/prove.js';
import {ifSettled} from '../solver/ruled/too-hard.js';
import {coveredBy, isOpenIn, newIn, type RoomPlay, roomNow, sightIn, withCertain, withOpen} from './play.js';
import type {Decided, DigEvent, RoomEvent, RoomTurn} from './turn.js';

/** Opens safe tiles, with all that their clues open by themselves. */
export function flooded(play: RoomPlay, cells: readonly Cell[]): {play: RoomPlay; opened: Cell[]} {
	const opened = flood(roomNow(play), cells, coveredBy(play, 'open'));
	return {play: withOpen(play, opened), opened};
}

/** Whether no tile is provably safe. The player has the benefit of the doubt. */
function isStuck(sight: Sight): boolean {
	return ifSettled(() => easiestDig(sight)) === undefined;
}

function strike(before: RoomPlay, cell: Cell, layout?: readonly Cell[]): {play: RoomPlay; event: RoomEvent} {
	return {
		play: {...before, status: 'lost', struck: cell, ...(layout && {layout}), hint: undefined},
		event: {type: 'struck', cell},
	};
}

function digOne(before: RoomPlay, cell: Cell): {play: RoomPlay; event: RoomEvent} {
	const sight = sightIn(before);
	if (before.room.tiles[cell] === '*') {
		const isForced = before.isJudged && isStuck(sight) && !ifSettled(() => proveTrap(sight, cell));
		if (!isForced) return strike(before, cell);
		const counted = {...before, digs: {...before.digs, guess: before.digs.guess + 1}};
		return {play: withCertain(counted, {...noFindings, traps: [cell]}), event: {type: 'spared', cell}};
	}
	const verdict = ifSettled(() => gradeDig(sight, cell));
	if (verdict?.grade === 'guess' && before.isJudged && !isStuck(sight)) return strike(before, cell, verdict.layout);
	// Only a layout with a trap on the tile makes a guess. Without one, the player has the benefit of the doubt.
	const grade = verdict?.grade ?? 'deep';
	const proof = verdict?.grade === 'guess' ? undefined : verdict;
	const {play, opened} = flooded({...before, digs: {...before.digs, [grade]: before.digs[grade] + 1}}, [cell]);
	const settled = !proof || grade === 'plain' || play.marksNothing ? noFindings : newIn(play, proof.settled);
	const proven = proof ? {facts: proof.facts, reason: {sight, proof}} : {facts: []};
	const event: DigEvent = {
		type: 'dug',
		cell,
		grade,
		opened,
		settled,
		sight,
		isPointed: before.pointed.includes(cell),
		...proven,
	};
	return {play: withCertain(play, settled), event};
}

/** Digs and grades these tiles one by one, as far as the first trap. */
export function digEach(start: RoomPlay, cells: readonly Cell[]): RoomTurn {
	let play = start;
	const events: RoomEvent[] = [];
	for (const cell of cells) {
		if (play.status !== 'playing' || isOpenIn(play, cell)) continue;
		const dug = digOne(play, cell);
		play = dug.play;
		events.push(dug.event);
	}
	return {play, events};
}

/** Makes every plain move, and those that the opened tiles make plain in turn. Undefined where there is none. */
export function tidy(start: RoomPlay): RoomTurn | undefined {
	let play = start;
	const opened: Cell[] = [];
	const rounds: Decided[] = [];
	while (play.status === 'playing') {
		const sight = sightIn(play);
		const found = findingsOf(sight, 'plain');
		play = withCertain(play, found);
		rounds.push({sight, cells: [...play.certain.safe, ...found.traps]});
		if (play.certain.safe.length === 0) break;
		const round = flooded(play, play.certain.safe);
		play = round.play;
		opened.push(...round.opened);
	}
	if (opened.length === 0 && JSON.stringify(play.certain) === JSON.stringify(start.certain)) return undefined;
	const {traps} = newIn(start, play.certain);
	return {play, events: [{type: 'tidied', opened, traps, rounds}]};
}
