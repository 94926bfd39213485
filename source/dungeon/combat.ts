import {type Board, covers, withCover, withProvenFlags} from '../board/board.js';
import {cellName} from '../board/coordinates.js';
import {weightAt} from '../board/field.js';
import type {Cell} from '../board/grid.js';
import {uncover} from '../board/reveal.js';
import {counted, listed} from '../board/text.js';
import {checkRoom, withBoard} from './clearing.js';
import {ranksOf, strengthOf} from './lair.js';
import {guardianOf, type Monster, monsterOf} from './monsters.js';
import {kindAt} from './plan.js';
import type {Run} from './run.js';
import {followedBy, type RunTurn, told} from './turn.js';

export function isGuardian(run: Run, level: number): boolean {
	return kindAt(run.plan, run.room.at).monsters === 'guarded' && level === ranksOf(run.room.board).length;
}

/** The monster of a level in the present room. */
export function monsterIn(run: Run, level: number): Monster {
	return isGuardian(run, level) ? guardianOf(run.depth) : monsterOf(level);
}

function killsTold(run: Run, board: Board): string[] {
	const before = ranksOf(run.room.board);
	const kills = ranksOf(board).flatMap(({level, living}) => {
		const slain = (before[level - 1]?.living ?? living) - living;
		const {name} = monsterIn(run, level);
		if (slain === 0) return [];
		return slain > 1 ? counted(slain, name) : `${isGuardian(run, level) ? 'the' : 'a'} ${name}`;
	});
	if (kills.length === 0) return [];
	const strength = strengthOf(board);
	const growth = strength > strengthOf(run.room.board) ? ` Your strength rises to ${strength}.` : '';
	return [`You slay ${listed(kills)}.${growth}`];
}

/** Adopts a board on which the rogue came to no harm, tells of the slain, and checks for the end of the room. */
export function advance(run: Run, board: Board, opened: readonly Cell[]): RunTurn {
	const kills = kindAt(run.plan, run.room.at).monsters ? killsTold(run, board) : [];
	return followedBy({run: withBoard(run, board), messages: kills, opened}, checkRoom);
}

function inThisRoom(run: Run, killer: string): string {
	return `a ${killer} in a ${kindAt(run.plan, run.room.at).name}`;
}

function die(run: Run, cell: Cell, cause: string, message: string): RunTurn {
	const blown = withBoard(run, withCover(run.room.board, [cell], covers.blown));
	return {...told({...blown, status: 'dead', hearts: 0, cause}, message), event: 'died'};
}

function unwarded(run: Run): Run {
	return {...run, room: {...run.room, isWarded: false}};
}

function springTrap(run: Run, cell: Cell): RunTurn {
	const {board, isWarded} = run.room;
	const name = cellName(board.field, cell);
	if (!isWarded)
		return die(run, cell, inThisRoom(run, 'trap'), `The trap at ${name} sets off all the others. You die.`);
	const saved = told(unwarded(run), `Your ward breaks, and disarms the trap at ${name}.`);
	return followedBy({...saved, event: 'hurt'}, next => advance(next, withProvenFlags(board, [cell]), []));
}

function fight(run: Run, cell: Cell): RunTurn {
	const {board, isWarded} = run.room;
	const level = weightAt(board.field, cell);
	const {name} = monsterIn(run, level);
	const wounds = level - strengthOf(board);
	const won = uncover(board, [cell]);
	const win = (next: Run): RunTurn => advance(next, won.board, won.opened);
	if (wounds <= 0) return win(run);
	if (isWarded) return followedBy({...told(unwarded(run), `Your ward breaks the ${name}'s blow.`), event: 'hurt'}, win);
	const blow = `The ${name}, of level ${level}, takes ${counted(Math.min(wounds, run.hearts), 'heart')}.`;
	const cause = isGuardian(run, level) ? `the ${name}` : inThisRoom(run, name);
	if (wounds >= run.hearts) return die(run, cell, cause, `${blow} You die.`);
	return followedBy({...told({...run, hearts: run.hearts - wounds}, blow), event: 'hurt'}, win);
}

/** The rogue has dug a trap or a monster. */
export function strike(run: Run, cell: Cell): RunTurn {
	return kindAt(run.plan, run.room.at).monsters ? fight(run, cell) : springTrap(run, cell);
}
