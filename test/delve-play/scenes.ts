import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {cellName} from '../../source/board/coordinates.js';
import {cellsOf} from '../../source/board/grid.js';
import {cardAt} from '../../source/modes/delve/rules/cards.js';
import {startFight} from '../../source/modes/delve/rules/fight.js';
import {kindAt} from '../../source/modes/delve/rules/floor.js';
import {blowsOf, delveSightOf, playDelve, ruleset, startDelve} from '../../source/modes/delve/rules/index.js';
import {threshold} from '../../source/modes/delve/rules/start.js';
import {enter} from '../../source/modes/delve/rules/travel.js';
import {footholdIn} from '../../source/modes/delve/state/sight.js';
import {roomsOf} from '../../source/run/floors/plan.js';
import {leapsIn} from '../../source/solver/ruled/leaps/leaps.js';
import {testApp as anyApp} from '../support/app.js';

export const fullSlots = ['rogue', ...ruleset.relics.slice(0, 5).map(({id}) => id)];

/** As on the full screen, which opens a shop by itself and deals ahead. */
export const testApp = (options = {}) => anyApp({asksFirst: true, ...options});

export const sightIn = app => delveSightOf(app.play.run);
export const speechIn = app =>
	playPresenterOf(app.state)
		.view()
		.speech.map(({text}) => text)
		.join(' ');
export const firstRun = (options = {}) => startDelve({seed: 'first', ...options});

/** A run that has just come to a foe, by its id, or to a shop or a shrine. "hall" is a ghoul's. */
export function runIn(
	kind,
	[hero, ...relics] = ['rogue'],
	{rules = ['plain'], health = 100, depth = 1, rank = 0} = {},
) {
	for (let seed = 0; ; seed++) {
		const scene = threshold(ruleset, {id: 'scene', seed: `scene ${seed}`, hero, rank});
		const {run} = scene;
		const {plan} = run.floor;
		Object.assign(run, {depth, picked: 1, relics: relics.map(id => ({id, count: 0}))});
		if (kind === 'shop' || kind === 'shrine') {
			const room = roomsOf(plan).find(each => kindAt(plan, each) === kind);
			if (room === undefined) continue;
			enter(scene, room);
			return run;
		}
		const foe = [...ruleset.foes, ...ruleset.guardians].find(({id}) => id === (kind === 'hall' ? 'ghoul' : kind));
		const at = ruleset.guardians.includes(foe) ? plan.stairs : plan.entrance;
		Object.assign(run.floor, {at, visited: [at]});
		const parts = foe.parts.map(({trait}) => ({rules, health: trait.swarm ?? health}));
		startFight(scene, {...cardAt(scene, at), foe: foe.id, parts, order: foe.hasHeads ? 'head' : 'usual'});
		return run;
	}
}

export function playing(app, run) {
	const cursor = footholdIn(delveSightOf(run));
	return app.do({type: 'replace', id: '', play: {kind: 'delve', run, cursor, revision: 1, log: []}});
}

export const inRoom = (app, kind, held?, options?) => playing(app, runIn(kind, held, options));
export const inShop = (app, gold, held?) => playing(app, {...runIn('shop', held), gold});
export const dig = (app, cell) => app.do({type: 'move', move: {type: 'dig', cell}});

/** The tiles of the board in play that are hidden, and hold a trap ("*") or none ("."). */
export function hiddenTiles(run, kind) {
	const {room} = run.fight.heads[run.fight.facing].play;
	const {tiles} = delveSightOf(run).fight.board;
	return cellsOf(room).filter(cell => room.tiles[cell] === kind && tiles[cell].state === 'hidden');
}

/** Digs traps until the run is over. */
export function digTrap(app) {
	while (app.play.run.status === 'alive') dig(app, hiddenTiles(app.play.run, '*')[0]);
	return app;
}

/** Picks the entry of the open dialog whose label begins so. */
export const pick = (app, label) =>
	app.do({type: 'press', action: app.dialog.entries.find(entry => entry.label.startsWith(label)).action});

/** Every leap on the board, the best first. */
export function blowsIn(run) {
	const {stance} = delveSightOf(run).fight;
	return blowsOf(stance, leapsIn(stance.board));
}

/** The best blow, or the weakest; between fights, the first relic, the stairs, or the door nearest the den. */
export function soundMove(run, isWeak = false) {
	const {fight, choices} = delveSightOf(run);
	if (fight && !fight.isWon && !fight.isWaiting)
		return fight.hasPlainMoves ? {type: 'tidy'} : {type: 'dig', cell: blowsIn(run).at(isWeak ? -1 : 0).cell};
	const doors = choices.filter(({type, move}) => type === 'door' && !run.floor.visited.includes(move.room));
	const [door] = doors.sort((a, b) => a.behind.fightsToDen - b.behind.fightsToDen);
	const next = choices.find(({type, needsSlot}) => ['onward', 'relic', 'pass', 'stairs'].includes(type) && !needsSlot);
	return (next ?? door).move;
}

export const tileName = (run, cell) => cellName(delveSightOf(run).fight.board, cell);

export function playSoundly(app, isDone, isWeak = false) {
	while (!isDone(app.play.run))
		app.do({type: 'press', action: {type: 'delve-move', move: soundMove(app.play.run, isWeak)}});
	return app;
}

export const isWon = run => run.fight.isWon === true;

export function won(start) {
	let run = start;
	while (!isWon(run)) run = playDelve(run, soundMove(run)).run;
	return run;
}

/** In the first den, with its guardian beaten and the relic taken. */
export const atStairs = (app, gold) =>
	playing(app, {...won(runIn('serpent', ['rogue'], {health: 10})), gold}).type('take 1');

/** The last guardian has just fallen. */
export const atAmulet = (app, shards = 3) =>
	playSoundly(playing(app, {...runIn('serpent', ['rogue'], {depth: 5, health: 10}), shards}), isWon);

/** Dead of a bite, after nothing but the weakest blows. */
export const bitten = app =>
	playSoundly(
		playing(app, {...runIn('ghoul', ['rogue'], {health: 500}), hearts: 1}),
		run => run.status === 'dead',
		true,
	);

const planning = step => app => app.do({type: 'plan-delve', step});
const first = app => playing(app, firstRun());
const felled = app => playSoundly(first(app), isWon);

/** A phone tells only of the highlighted door, so the first must lead to a foe. */
function atFoesDoor(app) {
	for (let seed = 0; ; seed++) {
		const {run} = playDelve(won(firstRun({seed: `doors ${seed}`})), {type: 'take', index: 0});
		const doors = delveSightOf(run).choices.filter(({type}) => type === 'door');
		if (doors.length === 3 && doors[0].behind.card) return playing(app, run).type('doors');
	}
}

export const delveScenes = {
	'delve hero': [planning('options'), 'Squire', 'START', 'RANK', 'PACTS', 'SEED'],
	'delve ranks': [planning('rank'), 'Rank 0', 'Rank 10'],
	'delve pacts': [planning('pacts'), 'Mist', 'DONE'],
	'delve seed': [app => app.do({type: 'seed-pad', after: {type: 'plan-delve', step: 'options'}}), 'DEL', 'DONE'],
	'delve entrance': [first, 'Traps', 'Gold', 'Rat', 'Bites in', 'Leaps', 'REVEAL', 'HINT', 'MENU'],
	'delve felled': [app => felled(app).wait(5000), 'fallen', 'RELIC', 'MAP'],
	'delve relics': [app => felled(app).press('enter'), 'Take one relic', 'PASS'],
	'delve doors': [atFoesDoor, 'Which door?', 'Health', 'MAP'],
	'delve map': [app => first(app).press('m'), 'guardian', 'LEGEND'],
	'delve more': [app => inRoom(app, 'hall').do({type: 'more'}), 'PICK', 'HINT', 'PENCIL', 'MAP', 'BACK'],
	'delve aiming': [app => inRoom(app, 'hall').press('tab 1'), 'USE', 'CANCEL'],
	'delve hydra': [app => inRoom(app, 'hydra').press('i'), 'Traps', 'HEAD', 'HINT'],
	'delve cipher': [app => inRoom(app, 'sphinx', fullSlots, {rules: ['cipher']}), 'Traps', 'Sphinx', 'Leaps'],
	'delve shop': [app => inShop(app, 20, fullSlots).press('g'), '20 gold', 'Heart', 'SELL'],
	'delve full slots': [app => inShop(app, 99, fullSlots).type('buy 1'), 'Give up', 'BACK'],
	'delve stairs': [app => atStairs(app, 0).type('descend'), 'Down to floor 2', 'BACK'],
	'delve build': [app => inRoom(app, 'hall', fullSlots).press('b'), 'Relics, 5 of 5', 'CODEX'],
	'delve death': [app => digTrap(inRoom(app, 'hall')).wait(5000), 'Game over', 'WHY'],
	'delve missed blow': [app => bitten(app).press('enter'), 'would have', 'WHY'],
	'delve tombstone': [app => digTrap(inRoom(app, 'hall')).type('summary'), 'Killed by', 'REPLAY', 'SHARE'],
	'delve replay': [app => digTrap(first(app)).press('r right'), 'Move 1/2', 'Rat', 'PLAY', 'BACK'],
};
