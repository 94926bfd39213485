import type {Board} from '../board/board.js';
import {outcomeOf} from '../board/outcome.js';
import {counted} from '../board/text.js';
import {choiceIn} from './gifts.js';
import {isMastered, livingChiefs, ranksOf, routed} from './lair.js';
import {guardianOf} from './monsters.js';
import {kindAt, stepsBetween} from './plan.js';
import {clearedBoard, openedSince} from './room.js';
import type {RoomKind} from './rooms/kind.js';
import {amuletDepth, explored, type Run, withExplored} from './run.js';
import {followedBy, type RunTurn, told} from './turn.js';

const pointsPerDepth = 10;
const amuletPoints = 1000;

export function pointsFor(kind: RoomKind, depth: number): number {
	return pointsPerDepth * depth * (kind.worth ?? 1);
}

export function withBoard(run: Run, board: Board): Run {
	return {...run, room: {...run.room, board}};
}

export function clearsByFlags({plan, room}: Run): boolean {
	const {monsters, runes} = kindAt(plan, room.at);
	return !monsters && !runes && !room.flagTrySpent;
}

function takeAmulet(run: Run): RunTurn {
	const victor = {...run, hasAmulet: true, score: run.score + amuletPoints};
	const words = `You take the amulet, and ${amuletPoints} points. You win! The stairs go on down.`;
	return {...told(victor, words), event: 'amulet'};
}

function clearRoom(run: Run, kind: RoomKind): RunTurn {
	const {room, depth} = run;
	const board = clearedBoard(room.board, kind);
	const points = pointsFor(kind, depth);
	const charges = Math.min(run.maxCharges, run.charges + 1);
	const cleared: Run = {
		...run,
		room: {...room, board, isWarded: false},
		exploration: withExplored(run.exploration, room.at, explored.cleared),
		score: run.score + points,
		roomsCleared: run.roomsCleared + 1,
		charges,
		choice: choiceIn(run, kind.gifts ?? 0),
	};
	const gains = `${points} points${charges > run.charges ? ' and a charge' : ''}`;
	const draught = counted(stepsBetween(run.plan, room.at, run.plan.stairs), 'step');
	const way = kind.isExit ? 'The stairs are free.' : `The doors open. The stairs are ${draught} away.`;
	const turn: RunTurn = {
		...told(cleared, `The ${kind.name} is cleared: ${gains}. ${way}`),
		opened: openedSince(room.board, board),
		event: 'cleared',
	};
	return kind.isExit && depth === amuletDepth && !run.hasAmulet ? followedBy(turn, takeAmulet) : turn;
}

function checkLair(run: Run, kind: RoomKind): RunTurn {
	const {board} = run.room;
	const guards = kind.monsters === 'guarded' ? livingChiefs(board) : [];
	const isLeaderless = kind.monsters === 'guarded' && guards.length === 0;
	if (!isLeaderless && !isMastered(board)) return told(run);

	const fleeing = ranksOf(board).reduce((sum, {living}) => sum + living, 0) - guards.length;
	const flight = fleeing > 0 ? [`${counted(fleeing, 'monster flees', 'monsters flee')} from you.`] : [];
	if (guards.length === 0) return followedBy(told(run, ...flight), next => clearRoom(next, kind));
	const emptied = routed(board, guards);
	const stand = flight.map(words => `${words} The ${guardianOf(run.depth).name} stands its ground: dig it.`);
	return {...told(withBoard(run, emptied), ...stand), opened: openedSince(board, emptied)};
}

/** The one check for the end of a room, made after every change to its board. */
export function checkRoom(run: Run): RunTurn {
	const {room} = run;
	const kind = kindAt(run.plan, room.at);
	if (kind.monsters) return checkLair(run, kind);
	const outcome = outcomeOf(room.board, clearsByFlags(run));
	if (outcome === 'cleared') return clearRoom(run, kind);
	if (outcome !== 'false-flags') return told(run);
	const spent = {...run, room: {...room, flagTrySpent: true}};
	return told(spent, 'A flag is wrong. Now only opening every safe tile clears this room.');
}
