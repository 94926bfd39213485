// npm run media: draws every picture in media/ from the built game, running in a pseudo-terminal.
import {writeFileSync} from 'node:fs';
import {cellName} from '../../source/board/coordinates.js';
import {randomFrom} from '../../source/board/random.js';
import {outlookOf} from '../../source/content/delve/bots/bot.js';
import {clever} from '../../source/content/delve/bots/clever.js';
import type {DelveSight} from '../../source/content/delve/index.js';
import {playRun} from '../../source/content/runs.js';
import {hintFor} from '../../source/solver/explain/hint.js';
import {positionOf} from '../../source/solver/position.js';
import {cleanUp, type Terminal} from '../../test/support/terminal.js';
import {type App, delveUntil, launched, resumed, settled} from './staging.js';
import {animation, type Frame, snapshotOf, still} from './svg.js';

function shoot(name: string, title: string, {screen}: Terminal): void {
	writeFileSync(`media/${name}.svg`, still(snapshotOf(screen), title));
}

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

const isInDen = ({room, depth}: DelveSight): boolean =>
	depth > 1 && room.type === 'stairs' && !room.lair && room.height < 9;

/** A guardian's room from the door to its fall, and then the map. */
async function film(): Promise<Frame[]> {
	let run = delveUntil({seed: 'film', hero: 'scholar'}, isInDen);
	const terminal = await resumed(run);
	const frames: Frame[] = [];
	const record = async (wait: number, milliseconds: number, keys = ''): Promise<void> => {
		await settled(terminal, keys, wait);
		frames.push({...snapshotOf(terminal.screen), milliseconds});
	};
	await record(0, 1800);
	const bot = clever();
	for (let outlook = outlookOf(run); !outlook.sight.room.isCleared; outlook = outlookOf(run)) {
		const {sight} = outlook;
		const move = bot({...outlook, sight: {...sight, abilities: []}});
		if (move.type === 'dig') terminal.tap(...terminal.placeOf(cellName(sight.room, move.cell)));
		else terminal.send('t');
		run = playRun(run, move).run;
		for (const wait of [90, 120, 120]) await record(wait, 120);
		await record(400, move.type === 'dig' ? 1300 : 700);
	}
	await record(0, 2200, '\r');
	await settled(terminal, '\u001B');
	await record(250, 3000, 'm');
	return frames;
}

const picture = {seed: 'still', hero: 'witch'};
const onThirdFloor = delveUntil(picture, ({depth, torch, room}) => depth > 2 && torch.left < 2 && room.isCleared);
const inShop = delveUntil(picture, ({depth, room}) => depth > 1 && room.type === 'shop');
const inRow = delveUntil(picture, ({depth, streak, room}) => depth > 1 && streak > 1 && room.type === 'hall');

shoot('splash', 'The splash screen', await launched([]));
shoot('map', 'The map of a floor', await settled(await resumed(onThirdFloor), 'm'));
shoot('shop', 'A shop', await settled(await resumed(inShop), 'g'));
shoot('phone', 'The delve on a phone', await resumed(inRow, {columns: 50, rows: 30}, ['--touch']));
const room = await launched(['room', 'liar+pairs', '--seed', 'still', '--grade', '3']);
shoot(
	'room',
	'A room of liars and twins, with a hint',
	await settled(await settled(await settled(room, 't'), 'i'), 'i'),
);
const classic = await launched(['expert', '--seed', 'still', '--no-guess']);
for (let moves = 0; moves < 50; moves++) for (const key of ' ii') await settled(classic, key, 40);
shoot('classic', 'Expert, with a hint', classic);
const statistics = await settled(await launched(['--no-touch'], playSeason, {rows: 30}), ' ');
for (const entry of ['More', 'Statistics']) await statistics.tapOn(entry);
await settled(statistics);
shoot('statistics', 'Statistics', await settled(statistics, 'l'));
writeFileSync('media/play.svg', animation(await film(), "A guardian's room in the delve, and the map"));
await cleanUp();
