import {relics} from '../../source/modes/delve/rules/index.js';
import {entering, runIn} from '../delve/scenes.js';
import {atAmulet, atStairs, fullSlots, inRoom, inShop, pick, playing} from '../delve-play/scenes.js';
import {botUntil, inKind} from './scenes.js';

const someRelics = ['rogue', 'chalice', 'silver-tongue', 'lodestone'];
const wordiest = relics.toSorted((a, b) => b.description.length - a.description.length).map(({id}) => id);
const planning = (step, wish) => app => app.do({type: 'plan-delve', step, wish});

const inShrine = app => playing(app, entering(runIn('shrine', ['rogue'])));

export const shopScenes = {
	'dungeon doors': [
		app => botUntil(inKind(app, 'hall'), run => run.roomsCleared > 0).do({type: 'doors'}),
		'Which way?',
		'Gives',
		'MAP',
	],
	'delve floor size': [planning('floor', {}), 'SMALLER', 'LARGER', 'DONE'],
	'delve heroes': [planning('heroes', {}), 'Rogue', 'Squire', 'Monk', 'less.'],
	'delve wordy hero': [planning('heroes', {hero: 'monk'}), 'Monk', 'experts', 'pencil', 'more.'],
	'delve rank chosen': [planning('rank', {rank: 3}), 'Rank 10', 'offers', 'DONE'],
	'delve pacts sworn': [planning('pacts', {pacts: ['mist', 'dusk']}), 'Stillness', 'sworn', 'DONE'],
	'delve rich shop': [app => inShop(app, 64, someRelics).press('g'), '64 gold', 'Heart', 'Oil', 'Reroll', 'SELL'],
	'delve purchase': [app => pick(inShop(app, 64).press('g'), 'Oil'), 'Oil?', 'No, go back', 'Yes, pay'],
	'delve sales': [app => pick(inShop(app, 9, ['rogue', ...wordiest.slice(0, 5)]).press('g'), 'SELL'), 'Sell', 'BACK'],
	'delve shrine': [app => inShrine(app).press('g'), 'Shrine', 'BACK'],
	'delve shard': [app => atStairs(app, 40).press('g'), 'Shard 1', 'amulet', 'BACK'],
	'delve later relics': [app => pick(atAmulet(app), 'RELIC'), 'Take one relic', 'PASS', 'LATER'],
	'delve many doors': [app => inRoom(app, 'lair', fullSlots).type('doors'), 'Which door?', 'MAP'],
	'delve amulet': [atAmulet, 'You win', 'THE SHARD', 'GO ON', 'RETIRE'],
	'delve crown': [app => atAmulet(app).type('take 1').type('buy 1'), 'crown', 'GO ON', 'RETIRE'],
};
