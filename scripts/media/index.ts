// npm run media: draws every picture in media/ from the built game, running in a pseudo-terminal.
import {writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {cellName} from '../../source/board/coordinates.js';
import {randomFrom} from '../../source/board/random.js';
import {nextBotMove} from '../../source/content/bots.js';
import type {Run} from '../../source/content/runs.js';
import {roomOf} from '../../source/content/runs.js';
import {hintFor} from '../../source/solver/explain/hint.js';
import {positionOf} from '../../source/solver/position.js';
import {testApp} from '../../test/support/app.js';
import {botUntil} from '../../test/support/scenes.js';
import {cleanUp, type Options, scratchFolder, Terminal} from '../../test/support/terminal.js';
import {animation, type Frame, snapshotOf, still} from './svg.js';

type App = ReturnType<typeof testApp>;

async function settled(terminal: Terminal, keys = ''): Promise<Terminal> {
	const before = terminal.output;
	terminal.send(keys);
	if (keys !== '') await terminal.until(() => terminal.output !== before);
	await pause(150);
	return terminal;
}

/** Launches the game on files that have been played into some state beforehand. */
async function launched(args: string[], play?: (app: App) => unknown, options: Options = {}): Promise<Terminal> {
	const home = scratchFolder();
	const app = testApp({folder: path.join(home, 'minedelve')});
	play?.(app);
	app.do({type: 'menu'});
	const terminal = new Terminal(args, {...options, home});
	await terminal.until(/MENU|Press any key/);
	return settled(terminal);
}

function shoot(name: string, title: string, {screen}: Terminal): void {
	writeFileSync(`media/${name}.svg`, still(snapshotOf(screen), title));
}

const delve = (seed: string, isDone: (run: Run) => boolean) => (app: App) =>
	botUntil(
		app
			.do({type: 'prompt', prompt: {purpose: 'seed', text: ''}})
			.type(seed)
			.do({type: 'start-run'}),
		isDone,
	);

/** The solver's games, at a pace that quickens, to give the statistics something to show. */
function playSeason(app: App): void {
	const random = randomFrom('season');
	for (let games = 0; games < 40; games++) {
		app.do({type: 'start-preset', name: 'intermediate'}).press('space');
		while (app.play.game.status === 'playing') {
			const {cell} = hintFor(positionOf(app.play.game.board), app.play.cursor);
			app.wait(random.below(2400 - 35 * games)).do({type: 'move', move: {type: 'dig', cell}});
		}
	}
}

async function film(): Promise<Frame[]> {
	const frames: Frame[] = [];
	const record = async (terminal: Terminal, milliseconds: number, keys = ''): Promise<void> => {
		await settled(terminal, keys);
		frames.push({...snapshotOf(terminal.screen), milliseconds});
	};

	const classic = await launched(['beginner', '--no-guess', '--seed', 'film']);
	await record(classic, 900, ' ');
	await record(classic, 1500, 'i');
	await record(classic, 2400, 'i');
	while (!classic.text().includes('You win')) {
		const {game, cursor} = classic.stored('session').plays[0];
		const {cell = 0} = hintFor(positionOf(game.board), cursor);
		classic.tap(...classic.placeOf(cellName(game.setup, cell)));
		await record(classic, 300);
	}
	for (const milliseconds of [150, 150, 150, 150, 1500]) await record(classic, milliseconds);

	const dungeon = await launched(
		['dungeon'],
		delve('film', run => run.roomsCleared === 2 && !roomOf(run).isCleared),
	);
	await record(dungeon, 1200);
	for (
		let {run} = dungeon.stored('session').plays[0];
		!roomOf(run).isCleared;
		{run} = dungeon.stored('session').plays[0]
	) {
		const move = nextBotMove(run);
		if ('cell' in move) dungeon.tap(...dungeon.placeOf(cellName(run.room.board.field, move.cell)));
		await record(dungeon, 170);
	}
	await pause(700);
	await record(dungeon, 1600);
	await record(dungeon, 3000, 'm');
	return frames;
}

const isDeepInLair = (run: Run): boolean => run.depth >= 3 && roomOf(run).lair?.strength === 2;
shoot('splash', 'The splash screen', await launched([]));
shoot(
	'classic',
	'Expert, with a hint',
	await settled(await launched(['expert', '--seed', 'still', '--no-guess']), ' ii'.repeat(60)),
);
shoot(
	'map',
	'The map of a floor',
	await settled(
		await launched(
			['dungeon'],
			delve('map', run => run.depth === 4 && run.exploration.split('c').length > 3),
		),
		'm',
	),
);
shoot('lair', 'A lair', await launched(['dungeon'], delve('lair', isDeepInLair)));
shoot(
	'phone',
	'On a phone',
	await settled(await launched(['beginner', '--touch', '--seed', 'phone'], undefined, {columns: 50, rows: 33}), ' \t'),
);
const statistics = await settled(await launched([], playSeason, {rows: 28}), ' ');
await settled(statistics, 'kkkk\r');
shoot('statistics', 'Statistics', await settled(statistics, 'l'));
writeFileSync('media/play.svg', animation(await film(), 'A classic game, and then a room of the dungeon'));
await cleanUp();
