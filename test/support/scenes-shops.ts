import {ruleset} from '../../source/modes/delve/rules/index.js';
import {atAmulet, inRoom, inShop, pick} from '../delve-play/scenes.js';
import {botUntil, inKind} from './scenes.js';

const someRelics = ['rogue', 'chalice', 'silver-tongue', 'lodestone'];
const wordiest = ruleset.relics.toSorted((a, b) => b.text.length - a.text.length).map(({id}) => id);
const planning = (step, wish) => app => app.do({type: 'plan-delve', step, wish});

const inShrine = app => inRoom(app, 'shrine');

export const shopScenes = {
	'dungeon doors': [
		app => botUntil(inKind(app, 'hall'), run => run.roomsCleared > 0).do({type: 'doors'}),
		'Which way?',
		'Gives',
		'MAP',
	],
	'delve floor size': [planning('floor', {}), 'SMALLER', 'LARGER', 'DONE'],
	'delve heroes': [planning('heroes', {}), 'Rogue', 'Squire', 'Monk'],
	'delve wordy hero': [planning('heroes', {hero: 'monk'}), 'Monk', 'rhythm', 'length.'],
	'delve rank chosen': [planning('rank', {rank: 3}), 'Rank 10', 'DONE'],
	'delve pacts sworn': [planning('pacts', {pacts: ['mist', 'dusk']}), 'Stillness', 'sworn', 'DONE'],
	'delve rich shop': [app => inShop(app, 64, someRelics).press('g'), '64 gold', 'Heart', 'Tome', 'SELL'],
	'delve sales': [app => pick(inShop(app, 9, ['rogue', ...wordiest.slice(0, 5)]).press('g'), 'SELL'), 'Sell', 'BACK'],
	'delve shrine': [app => inShrine(app).press('g'), 'Shrine', 'BACK'],
	'delve later relics': [app => atAmulet(app).press('g'), 'Take one relic', 'PASS'],
	'delve amulet': [app => atAmulet(app).press('enter'), 'You win', 'GO ON', 'RETIRE'],
	'delve crown': [app => atAmulet(app, 4).press('enter'), 'crown', 'GO ON', 'RETIRE'],
};
