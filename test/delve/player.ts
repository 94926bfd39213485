import {delveMapOf, delveSightOf, runMoveOf} from '../../source/modes/delve/rules/index.js';
import {playRun} from '../../source/run/runs.js';
import {easiestDig, findingsOf} from '../../source/solver/ruled/prove.js';
import {deduce} from '../../source/solver/sums/deduce/deduce.js';

export const act = (verb, ...values) => ({type: 'act', verb, values}) as const;
export const tidy = runMoveOf({type: 'tidy'});

/** A tile that the sight proves harmless; a leap, where one is wanted and on offer. */
export function provenTile({room}, wantsLeap = false) {
	if (room.lair) return deduce(room.lair.position).safe[0]?.cell;
	for (const {sight, floorCells, status} of room.boards) {
		if (status !== 'playing') continue;
		const plain = wantsLeap ? findingsOf(sight, 'plain').safe : [];
		const isLeap = tile => !plain.includes(tile) && sight.tiles[tile] === '.';
		const tile = (wantsLeap ? findingsOf(sight, 'leap').safe.find(isLeap) : undefined) ?? easiestDig(sight)?.cell;
		if (tile !== undefined) return floorCells[tile];
	}
	return undefined;
}

function moveInRoom(run, sight, wantsLeap) {
	if (!wantsLeap && !playRun(run, tidy).refusal) return tidy;
	const cell = provenTile(sight, wantsLeap);
	if (cell !== undefined) {
		const {state, level = 0} = sight.room.tiles[cell];
		const isBlocked = state === 'flag' && (!sight.room.lair || level > sight.room.lair.strength);
		return {type: isBlocked ? 'flag' : 'dig', cell};
	}
	const [rune] = sight.room.freeRunes;
	return rune === undefined ? undefined : {type: 'use', slot: 0, target: {cell: rune}};
}

/** A move that risks nothing, chosen from the sights alone. Undefined would break the delve's promise. */
export function soundMove(run, wantsLeap = false) {
	const sight = delveSightOf(run);
	const inRoom = sight.room.isCleared ? undefined : moveInRoom(run, sight, wantsLeap);
	if (inRoom) return inRoom;
	if (sight.offers.length > 0) return sight.offers[0].needsSlot ? act('pass') : sight.offers[0].move;
	const shard = sight.wares.find(({kind, obstacle}) => kind === 'shard' && !obstacle);
	if (shard) return shard.move;
	if (sight.ways.length > 0) return sight.ways[0].move;
	const {cells} = delveMapOf(run);
	const open = cells.filter(({state, isReachable, glimpse}) => {
		return state === 'seen' && isReachable && !(glimpse.type === 'vault' && glimpse.isVisited);
	});
	const next = [...open, ...cells].find(cell => cell.mayHoldStairs && cell.isReachable) ?? open[0];
	return next && {type: 'go', room: next.glimpse.at};
}

export function playUntil(start, isDone, wantsLeap = false) {
	let run = start;
	while (!isDone(run)) {
		const turn = playRun(run, soundMove(run, wantsLeap));
		if (turn.refusal) throw new Error(`${turn.refusal} (seed ${run.seed}, floor ${run.depth})`);
		run = turn.run;
	}
	return run;
}
