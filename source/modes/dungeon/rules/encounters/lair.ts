import {type Board, livingMines} from '../../../../board/board.js';
import {weightAt} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';
import {uncover} from '../../../../board/reveal.js';
import type {Encounter, LairView, MonsterView, Scene, Strike} from '../model/encounter.js';
import {openedSince, type Run, withBoard} from '../model/run.js';
import {followedBy, moved, type Turn, type TurnEvent, turnOf} from '../model/turn.js';
import {commonLevels, guardianOf, monsterOf} from '../monsters.js';
import {isMastered, killsNeeded, livingChiefs, ranksOf, routed, strengthOf} from './ranks.js';

function monstersIn({run, board, kind}: Scene): MonsterView[] {
	return ranksOf(board).map(({level, living}, _, ranks) => {
		const isGuardian = kind.monsters === 'guarded' && level === ranks.length;
		const {name, letter} = isGuardian ? guardianOf(run) : monsterOf(level);
		return {name, letter, level, living, isGuardian};
	});
}

function fight(scene: Scene, cell: Cell): Turn | Strike {
	const {run, board, kind} = scene;
	const {name, level, isGuardian} = monstersIn(scene)[weightAt(board.field, cell) - 1] as MonsterView;
	const wounds = level - strengthOf(board);
	const survive = (victor: Run): Turn => moved(victor, uncover(victor.room.board, [cell]));
	if (wounds <= 0) return survive(run);
	return {
		harm: {source: 'monster', name, cell, level},
		wounds,
		cause: isGuardian ? `the ${name}` : `a ${name} in a ${kind.name}`,
		survive,
	};
}

function killsSince(scene: Scene, before: Board): Turn {
	const {run} = scene;
	const earlier = ranksOf(before);
	const kills = monstersIn(scene)
		.map(monster => ({...monster, count: (earlier[monster.level - 1]?.living ?? 0) - monster.living}))
		.filter(({count}) => count > 0);
	if (kills.length === 0) return turnOf(run);
	const strength = strengthOf(run.room.board);
	return turnOf(run, {type: 'slain', kills, strength: strength > strengthOf(before) ? strength : undefined});
}

function rout({run, board, kind}: Scene): {turn: Turn; isWon: boolean} {
	const isGuarded = kind.monsters === 'guarded';
	const guards = isGuarded ? livingChiefs(board) : [];
	const isLeaderless = isGuarded && guards.length === 0;
	if (!isLeaderless && !isMastered(board)) return {turn: turnOf(run), isWon: false};

	const count = livingMines(board).length - guards.length;
	const flight = (more?: {guardian: string}): TurnEvent[] => (count > 0 ? [{type: 'fled', count, ...more}] : []);
	if (!isGuarded || isLeaderless) return {turn: turnOf(run, ...flight()), isWon: true};
	const emptied = routed(board, guards);
	const turn = turnOf(withBoard(run, emptied), ...flight({guardian: guardianOf(run).name}));
	return {turn: {...turn, opened: openedSince(board, emptied)}, isWon: false};
}

function lairOf(scene: Scene): LairView {
	const ranks = ranksOf(scene.board);
	const strength = strengthOf(scene.board);
	const present = strength < ranks.length ? ranks[strength - 1] : undefined;
	return {strength, killsNeeded: present ? killsNeeded(present) : 0, monsters: monstersIn(scene)};
}

/** A room of monsters, which is won by outgrowing them. Where it is guarded, the strongest has to be slain. */
export const monsters: Encounter = {
	strike: fight,
	check(scene, before) {
		const {turn, isWon} = rout(scene);
		return {turn: followedBy(killsSince(scene, before.board), () => turn), isWon};
	},
	cleared: board => routed(board, []),
	standing: scene => ({trapsLeft: livingMines(scene.board).length, clearsByFlags: false, lair: lairOf(scene)}),
	isSound: board => !board.field.tiles.includes('*') && ranksOf(board).length <= commonLevels + 1,
};
