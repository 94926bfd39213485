import {delveSightOf, relics} from '../../source/modes/delve/rules/index.js';
import {shards} from '../../source/modes/delve/rules/model/state.js';
import {footholdIn} from '../../source/modes/delve/state/answer.js';
import type {Run} from '../../source/run/runs.js';
import {soundMove} from '../delve/player.js';
import {entering, firstRun, hiddenTiles, runIn, win, withGold} from '../delve/scenes.js';
import {testApp as anyApp} from '../support/app.js';

export const fullSlots = ['rogue', ...relics.slice(0, 5).map(({id}) => id)];

/** As on the full screen, which asks before it spends and opens a shop by itself. */
export const testApp = (options = {}) => anyApp({asksFirst: true, ...options});

export const sightIn = app => delveSightOf(app.play.run);

export function playing(app, run) {
	return app.do({type: 'replace', id: '', play: {kind: 'run', run, cursor: footholdIn(run), revision: 1, log: []}});
}

export const inRoom = (app, kind, held = ['rogue']) => playing(app, runIn(kind, held));
export const inShop = (app, gold, held = ['rogue']) => playing(app, withGold(entering(runIn('shop', held)), gold));
export const digTrap = app => app.do({type: 'move', move: {type: 'dig', cell: hiddenTiles(app.play.run, '*')[0]}});

/** Picks the entry of the open dialog whose label begins so. */
export const pick = (app, label) =>
	app.do({type: 'press', action: app.dialog.entries.find(entry => entry.label.startsWith(label)).action});

export function playSoundly(app, isDone, wantsLeap = false) {
	while (!isDone(app.play.run))
		app.do({type: 'press', action: {type: 'run-move', move: soundMove(app.play.run, wantsLeap)}});
	return app;
}

let fallen: Run;

/** In the first den, with its guardian beaten and the relic taken. */
export function atStairs(app, gold) {
	fallen ??= win(runIn('serpent', ['rogue']));
	return playing(app, withGold(fallen, gold)).type('take 1');
}

/** The last guardian has just fallen, with four shards held. */
export function atAmulet(app, gold = 999) {
	const run = withGold(shards.set(runIn('serpent', ['rogue'], {depth: 5}), 4), gold);
	return playSoundly(playing(app, run), ({hasAmulet}) => hasAmulet);
}

const planning = step => app => app.do({type: 'plan-delve', step});
const first = app => playing(app, firstRun());

export const delveScenes = {
	'delve hero': [planning('hero'), 'Squire', 'START', 'RANK', 'PACTS', 'SEED'],
	'delve ranks': [planning('rank'), 'Rank 0', 'Rank 10'],
	'delve pacts': [planning('pacts'), 'Mist', 'DONE'],
	'delve seed': [planning('seed'), 'DEL', 'DONE'],
	'delve entrance': [first, 'Traps', 'Gold', 'REVEAL', 'TIDY', 'RELIC', 'MENU'],
	'delve relics': [app => first(app).press('g'), 'Take one relic', 'PASS'],
	'delve doors': [app => first(app).type('doors'), 'Which door?', 'MAP'],
	'delve map': [app => first(app).press('m'), 'stairs', 'LEGEND'],
	'delve more': [app => inRoom(app, 'hall').do({type: 'more'}), 'PROBE', 'PICK', 'HINT', 'DOORS', 'BACK'],
	'delve aiming': [app => inRoom(app, 'vault').press('tab 1'), 'USE', 'CANCEL'],
	'delve lair': [app => inRoom(app, 'dragon'), 'Foes', 'Strength', 'TIDY'],
	'delve hydra': [app => inRoom(app, 'hydra').press('i'), 'Traps', 'TIDY', 'HINT'],
	'delve cipher': [app => inRoom(app, 'sphinx', fullSlots), 'Traps', 'TIDY', 'MAP'],
	'delve shop': [app => inShop(app, 20, fullSlots).press('g'), '20 gold', 'Reroll', 'SELL'],
	'delve full slots': [app => inShop(app, 99, fullSlots).type('buy 1'), 'Give up', 'BACK'],
	'delve stairs': [app => atStairs(app, 0).press('>'), 'Down to floor 2', 'BACK'],
	'delve build': [app => inRoom(app, 'hall', fullSlots).press('b'), 'Relics, 5 of 5', 'CODEX'],
	'delve death': [app => digTrap(inRoom(app, 'hall')), 'Game over', 'SUMMARY'],
	'delve tombstone': [app => digTrap(inRoom(app, 'hall')).press('enter'), 'Killed by', 'REPLAY', 'SHARE'],
	'delve replay': [app => digTrap(first(app)).press('r right'), 'Move 1/1:', 'PLAY', 'BACK'],
};
