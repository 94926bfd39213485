import {atAmulet, digTrap, fullSlots, inRoom} from '../delve-play/scenes.js';
import {inRoom as inRuledRoom} from './rooms.js';
import {digMine, win} from './scenes.js';

const opened = (app, screen) => app.do({type: 'menu'}, {type: 'open', screen});
const beginner = app => app.do({type: 'start-preset', name: 'beginner'});
const codexAt = keys => app => opened(app, 'codex').press(keys);

/** Three wins, a loss and a delve, with the statistics open. */
export function afterSomeGames(app) {
	for (const end of [win, win, digMine, win]) end(beginner(app));
	digTrap(inRoom(app, 'hall'));
	return opened(app, 'statistics').do({type: 'recall'});
}

export const retired = app => atAmulet(app).do({type: 'abandon'});

export const pageScenes = {
	codex: [app => opened(app, 'codex'), 'Codex', 'Usual clues', 'INDEX', 'BACK'],
	'codex rule': [codexAt('l l'), "Knight's court", 'LESSON'],
	'codex heroes': [codexAt('2'), 'Rogue', 'Treads lightly', 'Pick'],
	'codex relics': [codexAt('3'), 'Abacus'],
	'codex biomes': [codexAt('5'), 'The Sunken Crypt', 'Monsters'],
	'codex pattern': [codexAt('9 l l l'), '1-1', 'S is safe'],
	'codex index': [codexAt('i'), 'Guardians', 'Patterns'],
	'statistics of the delve': [app => afterSomeGames(app).press('2'), 'amulets', 'Rogue'],
	'statistics of form': [app => afterSomeGames(app).press('3 l'), 'Records', 'Mean of last'],
	'statistics of losses': [app => afterSomeGames(app).press('4'), 'Misread', 'Given up'],
	'info on a rule': [app => inRuledRoom(app, 'liar').press('/'), 'Info', 'Liars'],
	report: [app => digMine(beginner(app)).wait(100).press('x b'), 'Lost after', 'efficiency'],
	'delve last room': [
		app =>
			digTrap(inRoom(app, 'hall', fullSlots))
				.type('summary')
				.press('space down down down down down down'),
		'The trap',
	],
	'delve triumph': [retired, 'You win', 'Retired on floor 5', 'SHARE'],
};
