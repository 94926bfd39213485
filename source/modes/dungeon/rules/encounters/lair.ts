import {type Board, livingMines} from '../../../../board/board.js';
import {weightAt} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';
import {applyMove} from '../../../../board/moves.js';
import {uncover} from '../../../../board/reveal.js';
import type {Encounter, Scene, Strike} from '../model/encounter.js';
import type {TurnEvent} from '../model/events.js';
import {openedSince} from '../model/room.js';
import {type Run, withBoard} from '../model/run.js';
import type {LairView, Monster, MonsterView} from '../model/seen.js';
import {followedBy, type Step, stepOf} from '../model/turn.js';
import {isMastered, killsNeeded, livingChiefs, ranksOf, routed, strengthOf} from './ranks.js';
import {deathProof, moved} from './sum-board.js';

export type Bestiary = {
	readonly mostLevels: number;
	readonly monsterOf: (level: number) => Monster;
	/** With this, the strongest monster is a guardian, which has to be slain. */
	readonly guardianOf?: (run: Run) => Monster;
};

function monstersIn({monsterOf, guardianOf}: Bestiary, run: Run): MonsterView[] {
	return ranksOf(run.room.board).map(({level, living}, _, ranks) => {
		const guardian = level === ranks.length ? guardianOf?.(run) : undefined;
		return {...(guardian ?? monsterOf(level)), level, living, isGuardian: guardian !== undefined};
	});
}

function fight(bestiary: Bestiary, {run, board, kind}: Scene, cell: Cell): Step | Strike {
	const {name, level, isGuardian} = monstersIn(bestiary, run)[weightAt(board.field, cell) - 1] as MonsterView;
	const wounds = level - strengthOf(board);
	const survive = (victor: Run): Step => moved(victor, uncover(victor.room.board, [cell]));
	if (wounds <= 0) return survive(run);
	return {
		harm: {source: 'monster', name, cell, level},
		wounds,
		cause: isGuardian ? `the ${name}` : `a ${name} in a ${kind.name}`,
		survive,
	};
}

function killsSince(bestiary: Bestiary, run: Run, before: Board): Step {
	const earlier = ranksOf(before);
	const kills = monstersIn(bestiary, run)
		.map(monster => ({...monster, count: (earlier[monster.level - 1]?.living ?? 0) - monster.living}))
		.filter(({count}) => count > 0);
	if (kills.length === 0) return stepOf(run);
	const strength = strengthOf(run.room.board);
	return stepOf(run, {type: 'slain', kills, strength: strength > strengthOf(before) ? strength : undefined});
}

function rout({guardianOf}: Bestiary, {run, board}: Scene): {step: Step; isWon: boolean} {
	const guards = guardianOf ? livingChiefs(board) : [];
	const isLeaderless = guardianOf !== undefined && guards.length === 0;
	if (!isLeaderless && !isMastered(board)) return {step: stepOf(run), isWon: false};

	const count = livingMines(board).length - guards.length;
	const flight = (more?: {guardian: string}): TurnEvent[] => (count > 0 ? [{type: 'fled', count, ...more}] : []);
	if (!guardianOf || isLeaderless) return {step: stepOf(run, ...flight()), isWon: true};
	const emptied = routed(board, guards);
	const step = stepOf(withBoard(run, emptied), ...flight({guardian: guardianOf(run).name}));
	return {step: {...step, opened: openedSince(board, emptied)}, isWon: false};
}

function lairOf(bestiary: Bestiary, {run, board}: Scene): LairView {
	const ranks = ranksOf(board);
	const strength = strengthOf(board);
	const present = strength < ranks.length ? ranks[strength - 1] : undefined;
	return {strength, killsNeeded: present ? killsNeeded(present) : 0, monsters: monstersIn(bestiary, run)};
}

/** A room of monsters, which is won by outgrowing them. */
export function monsterRoom(bestiary: Bestiary): Encounter {
	return {
		deathProof,
		play(scene, move, rules) {
			const {run, board} = scene;
			const lair = {levels: ranksOf(board).length, strength: strengthOf(board)};
			const result = applyMove(board, move, {...rules, lair});
			if (result.refusal !== undefined) return result.refusal;
			// A chord stops at the first thing that it strikes, so one fight answers for it.
			const [struck] = result.struck;
			return struck === undefined ? moved(run, result) : fight(bestiary, scene, struck);
		},
		check(scene, before) {
			const {step, isWon} = rout(bestiary, scene);
			return {step: followedBy(killsSince(bestiary, scene.run, before.board), () => step), isWon};
		},
		cleared: room => ({...room, board: routed(room.board, [])}),
		standing: scene => ({
			trapsLeft: livingMines(scene.board).length,
			clearsByFlags: false,
			lair: lairOf(bestiary, scene),
		}),
		isSound: ({board}) => !board.field.tiles.includes('*') && ranksOf(board).length <= bestiary.mostLevels,
	};
}
