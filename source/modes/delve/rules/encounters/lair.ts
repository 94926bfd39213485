import {
	covers,
	isOpen,
	isProven,
	isUnsettled,
	livingMines,
	withCover,
	withProvenFlags,
} from '../../../../board/board.js';
import {neighboursOf, weightAt} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';
import {applyMove, type Move} from '../../../../board/moves.js';
import {uncover} from '../../../../board/reveal.js';
import {type Bestiary, monsterRoom} from '../../../../run/encounters/lair.js';
import {nextHintIn, positionIn} from '../../../../run/encounters/logic.js';
import {isMastered, ranksOf, strengthOf} from '../../../../run/encounters/ranks.js';
import {openedSince} from '../../../../run/model/room.js';
import {type Run, withBoard} from '../../../../run/model/run.js';
import type {Monster} from '../../../../run/model/seen.js';
import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Encounter, Strike} from '../../../../run/ruleset/encounter.js';
import {landOf} from '../biomes.js';
import {withLairMarks} from '../boards.js';
import {lairMarks, roomCard} from '../model/state.js';
import {numbers} from '../numbers.js';
import {gradeFight, plainFindings} from './lair-grades.js';
import {boardAction, tidied} from './trap-actions.js';

const chiefLevel = numbers.lair.levels + 1;

/** Opens harmless tiles. A chief that covers several dies whole. */
function dugOut(run: Run, cells: readonly Cell[]): Run {
	const {board} = run.room;
	const isChief = (cell: Cell): boolean => weightAt(board.field, cell) === chiefLevel;
	return withBoard(
		run,
		uncover(board, [...cells, ...(cells.some(isChief) ? livingMines(board).filter(isChief) : [])]).board,
	);
}

function gradedDig(run: Run, cell: Cell): Step {
	const {board} = run.room;
	if (isOpen(board, cell)) return told(run);
	const dig = gradeFight(positionIn(board), cell, lairMarks.of(run.room).includes(cell));
	const flagged = withBoard(run, withProvenFlags(board, dig.settled.traps));
	const after = dugOut(withLairMarks(flagged, dig.settled.safe), [cell]);
	const opened = openedSince(board, after.room.board);
	return raising({...told(after), opened}, {type: 'graded', ...dig, opened});
}

/** The tiles that a move would dig, in order. */
function dugBy({room: {board}}: Run, {type, cell}: Move): Cell[] {
	if (type === 'dig') return [cell];
	return type === 'chord' ? neighboursOf(board.field, cell).filter(other => isUnsettled(board, other)) : [];
}

const tidy = boardAction('tidy', ({run}) => {
	let after = run;
	const marked: Cell[] = [];
	do {
		const {safe, traps} = plainFindings(positionIn(after.room.board));
		const digs = [...safe, ...lairMarks.of(after.room)].filter(
			cell => !isOpen(after.room.board, cell) && weightAt(after.room.board.field, cell) <= strengthOf(after.room.board),
		);
		marked.push(...traps);
		after = dugOut(withBoard(after, withProvenFlags(after.room.board, traps)), digs);
		if (digs.length === 0) break;
	} while (!isMastered(after.room.board));
	if (after.room.board.cover === run.room.board.cover)
		return 'No plain move is left: the next takes two facts or more.';
	return tidied(
		run,
		after,
		marked.filter(cell => !isOpen(after.room.board, cell)),
		'monster',
	);
});

const hint = boardAction('hint', ({run, board}, [near = 0]) => {
	// Wrong notes are the player's to find, so that the hint always names a harmless tile.
	const found = nextHintIn({...positionIn(board), flags: new Map()}, board.cover[near] === undefined ? 0 : near);
	if (found?.cell === undefined) return 'No tile is provably harmless.';
	const {cell, clues, sentence} = found;
	const {settled} = gradeFight(positionIn(board), cell, false);
	const step = told(withLairMarks(run, [cell, ...settled.safe]), sentence);
	return raising(step, {type: 'hinted', step: 2, lights: {clues, tiles: [cell]}, cell});
});

function bestiaryOf(run: Run, chief: Monster | undefined): Bestiary {
	const {monsters} = landOf(run).biome;
	const monsterOf = (level: number): Monster => {
		const name = monsters[level - 1] ?? monsters[2];
		return {name, letter: name.charAt(0)};
	};
	return {mostLevels: chiefLevel, monsterOf, ...(chief && {guardianOf: () => chief})};
}

/** The dungeon's lair, with the biome's monsters, graded digs and Tidy. */
export function lairRoom(chief?: Monster): Encounter {
	const base = (run: Run): Encounter => monsterRoom(bestiaryOf(run, chief));
	const nameless = monsterRoom({mostLevels: chiefLevel, monsterOf: () => ({name: 'monster', letter: 'm'})});
	return {
		...nameless,
		actions: [tidy, hint],
		mayLeave: () => true,
		standing: scene => base(scene.run).standing(scene),
		check(scene, before) {
			const {step, isWon} = base(scene.run).check(scene, before);
			// The engine counts each tile of a chief as a monster.
			const once = (words: string): string =>
				chief ? words.replace(new RegExp(`\\d+ ${chief.name}s`), `the ${chief.name}`) : words;
			const events = step.events.map(event =>
				event.type === 'slain' && event.level === chiefLevel ? {...event, count: 1} : event,
			);
			return {step: {...step, events, messages: step.messages.map(once)}, isWon};
		},
		isSound: room => nameless.isSound(room) && roomCard.of(room) !== null,
		play(scene, move, rules): Step | Strike | string {
			const {run, board} = scene;
			const strength = strengthOf(board);
			const {refusal} = applyMove(board, move, {...rules, lair: {levels: ranksOf(board).length, strength}});
			if (refusal !== undefined) return refusal;
			const cells = dugBy(run, move);
			const blow = cells.find(cell => weightAt(board.field, cell) > strength);
			if (blow !== undefined) {
				const cover = isProven(board, blow) ? board : withCover(board, [blow], covers.hidden);
				const strike = base(run).play({...scene, board: cover}, {type: 'dig', cell: blow}, rules) as Strike;
				const survive = (victor: Run): Step => {
					const after = dugOut(victor, [blow]);
					const opened = openedSince(board, after.room.board);
					const felled = {type: 'felled', cell: blow, above: weightAt(board.field, blow) - strength} as const;
					return raising({...told(after), opened}, felled, {type: 'dug', cell: blow, opened});
				};
				return {...strike, survive};
			}
			if (cells.length === 0) return base(run).play(scene, move, rules);
			const step = cells.reduce((sofar, cell) => followedBy(sofar, next => gradedDig(next, cell)), told(run));
			return raising(step, {type: 'dug', cell: move.cell, opened: step.opened});
		},
	};
}
