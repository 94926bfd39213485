import {coveredBoard} from '../../source/board/board.js';
import {fieldFromRows} from '../../source/board/field.js';
import {gameOnBoard} from '../../source/game/game.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {dealRoom, kindAt, layFloor, type Run, startRun} from '../../source/modes/dungeon/rules/index.js';
import {explored, withExplored} from '../../source/modes/dungeon/rules/model/run.js';
import {roomsOf} from '../../source/run/floors/plan.js';
import {delveScenes} from '../delve-play/scenes.js';
import {digTrap, inRoom} from './rooms.js';
import {menuScenes} from './scenes-menus.js';
import {pageScenes} from './scenes-pages.js';
import {shopScenes} from './scenes-shops.js';

const {kinds: roomKinds} = dungeon;

/** Starts a practice game on a board drawn with "." and "*". */
export function onBoard(app, picture: string) {
	const game = gameOnBoard(coveredBoard(fieldFromRows(picture.trim().split(/\s+/))), 'given');
	return app.do({type: 'start-given', game});
}

/** Digs every safe cell, a second apart. */
export function win(app) {
	if (app.play.game.seed !== undefined) app.press('space');
	for (const [cell, tile] of [...app.play.game.board.field.tiles].entries()) {
		if (tile === '.' && app.play.game.board.cover[cell] !== 'o')
			app.wait(1000).do({type: 'move', move: {type: 'dig', cell}});
	}
	return app;
}

export function digMine(app) {
	const {play} = app;
	if (play.game?.seed !== undefined) return digMine(app.press('space'));
	const {field, cover} = play.game?.board ?? play.run.room.board;
	const cell = [...field.tiles].findIndex((tile, at) => tile === '*' && cover[at] === '.');
	return app.do({type: 'move', move: {type: 'dig', cell}});
}

export function botUntil(app, isDone: (run: Run) => boolean) {
	while (!isDone(app.play.run)) app.do({type: 'run-move', move: nextBotMove(app.play.run)});
	return app;
}

const entered = new Map<string, Run>();

function walkInto(id: string, depth: number): Run {
	for (let seed = 0; ; seed++) {
		const floor = {seed: `scene ${seed}`, floorSize: 4, traps: 15, depth};
		const plan = layFloor(floor);
		const at = roomsOf(plan).find(room => kindAt(plan, room).id === id);
		if (at === undefined) continue;
		const start = startRun({id: 'scene', ...floor});
		return {...start, exploration: withExplored(start.exploration, at, explored.entered), room: dealRoom(start, at)};
	}
}

/** A run that has just come into a room of this kind. Runs never change, so each is dealt once. */
export function inKind(app, id: string, abilities = ['probe', 'dowse', 'foresight', 'lantern'], depth = 12) {
	const key = `${id} ${depth}`;
	if (!entered.has(key)) entered.set(key, walkInto(id, depth));
	const run = {...entered.get(key), abilities};
	return app.do({type: 'replace', id: '', play: {kind: 'run', run, cursor: 0, revision: 1, log: []}});
}

export const atGift = app => botUntil(inKind(app, 'shrine'), run => run.choice !== undefined);

const preset = name => app => app.do({type: 'start-preset', name});
const opened = screen => app => app.do({type: 'menu'}, {type: 'open', screen});

/** Every screen and state worth looking at, with words that it must show at any size. */
export const scenes: Record<string, [arrange: (app) => unknown, ...words: string[]]> = {
	menu: [
		app => preset('intermediate')(app.do({type: 'start-run'})).press('space q'),
		'Continue',
		'Delve',
		'Classic',
		'More',
	],
	'first menu': [app => app.do({type: 'menu'}), 'Start here', 'Path', 'Delve', 'Rooms', 'Daily', 'duel by logic'],
	'classic choices': [
		app => app.do({type: 'menu'}, {type: 'section', section: 'classic'}),
		'Expert',
		'Dungeon',
		'Back',
	],
	'seed by taps': [app => opened('custom')(app).do({type: 'seed-pad', seed: 'a1'}), 'a1_', 'DEL', 'DONE'],
	info: [app => inKind(app, 'lair').press('/'), 'Info', 'Strength', 'BACK'],
	custom: [opened('custom'), 'Rows', 'Time limit', 'Density', 'START'],
	'range of 3BV': [opened('range'), 'Least 3BV', 'Most 3BV', 'START'],
	variants: [app => app.do({type: 'menu'}, {type: 'section', section: 'variants'}), 'Judged', 'No flags', '3BV range'],
	'game of every variant': [
		app =>
			app.do(
				{type: 'set', patch: {standard: true, judged: true, noFlags: true}},
				{type: 'start-preset', name: 'beginner', bbbv: {least: 10, most: 20}},
			),
		'Mines 10',
		'REVEAL',
	],
	'dungeon settings': [opened('dungeon-form'), 'Floor size', 'Traps', 'START'],
	settings: [opened('settings'), 'Theme', 'Win by flags', 'by key', 'Back'],
	help: [opened('help'), 'Open every cell', 'BACK'],
	'help in a run': [app => inKind(app, 'hall').press('?'), 'The dungeon', 'Traps', 'BACK'],
	statistics: [app => opened('statistics')(win(preset('beginner')(app))), 'Beginner', '100%', 'BACK'],
	chart: [
		app => opened('statistics')(win(preset('beginner')(app))).press('right'),
		'Recent winning times',
		'Best games',
	],
	beginner: [preset('beginner'), 'Mines 10', 'REVEAL', 'FLAG', 'CHORD', 'MORE', 'NEW', 'MENU'],
	'expert with a hint': [app => preset('expert')(app).press('space tab f tab f f i i'), 'Mines 98', 'REVEAL', 'MENU'],
	odds: [app => preset('intermediate')(app).press('space o'), 'Odds', 'MENU'],
	paused: [app => preset('beginner')(app).press('space p'), 'Paused', 'RESUME'],
	prompt: [app => preset('beginner')(app).press('D'), 'Command: D', 'MENU'],
	more: [app => preset('beginner')(app).do({type: 'more'}), 'HINT', 'ODDS', 'PAUSE', 'SAVE', 'BACK'],
	abandon: [app => preset('expert')(app).press('space n'), 'Abandon', 'Yes', 'No'],
	'first win': [app => win(preset('beginner')(app)).wait(100), 'You win', 'Your first board', 'DELVE', 'NEW'],
	won: [app => win(preset('beginner')(win(preset('beginner')(app)))).wait(100), 'You win', 'fficiency', 'DELVE', 'NEW'],
	lost: [app => digMine(preset('expert')(app).press('space tab f')).wait(100), 'Game over', 'was a mine', 'NEW'],
	huge: [
		app => app.do({type: 'start-game', setup: {width: 255, height: 255, mines: 9000, noGuess: false}}),
		'more',
		'MENU',
	],
	replay: [app => win(preset('beginner')(app)).press('w home right right o'), 'Move 2', 'PLAY', 'BACK'],
	...Object.fromEntries(
		roomKinds.map(({id}) => [id, [app => inKind(app, id).press('tab'), 'Floor 12', 'Hearts', '@', 'REVEAL', 'MAP']]),
	),
	aiming: [app => inKind(app, 'hall').press('tab 2'), 'USE', 'COLUMN', 'CANCEL'],
	gift: [app => atGift(app).press('enter'), 'Choose one gift', 'TAKE NOTHING', 'BACK'],
	'making room': [
		app => {
			const offer = atGift(app).play.run.choice.offers.findIndex(id => !['heart', 'slot'].includes(id));
			return app.do({type: 'gift', offer});
		},
		'hands are full',
		'Lantern',
		'BACK',
	],
	map: [app => atGift(app).press('m'), '@', 'stairs', 'LEGEND'],
	legend: [app => inKind(app, 'hall').press('m i'), 'Legend', 'BACK'],
	'more in a room': [app => inKind(app, 'vault').do({type: 'more'}), 'PROBE', 'LANTERN', 'DOORS', 'BACK'],
	victory: [app => botUntil(inKind(app, 'stairs', ['probe'], 5), run => run.hasAmulet), 'You win', 'GO ON', 'RETIRE'],
	dead: [app => digMine(inKind(app, 'library')), 'Game over', 'SUMMARY'],
	summary: [app => digMine(inKind(app, 'hall')).press('enter'), 'R.I.P.', 'Killed by', 'NEW RUN'],
	'ruled room': [app => inRoom(app, 'liar+pairs'), 'Traps', 'REVEAL', 'WHY', 'MORE'],
	'ruled room lost': [app => digTrap(inRoom(app, 'heavy+totals')), 'Game over', 'WHY'],
	'room picker': [app => app.do({type: 'menu'}, {type: 'pick-room'}), 'START', 'Clues', 'RANDOM', 'BACK'],
	'path map': [app => app.do({type: 'menu'}, {type: 'path-map'}), 'The path', 'First Light', 'PLAY'],
	'path step': [app => app.do({type: 'path', id: 'cipher-1'}), 'D1 touches', 'HINT'],
	'path room': [app => app.do({type: 'path', id: 'last-door-5'}), 'Traps', 'HINT'],
	...delveScenes,
	...menuScenes,
	...pageScenes,
	...shopScenes,
};
