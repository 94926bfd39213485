// npm run media: draws every picture in media/ from the built game, running in a pseudo-terminal.
import {writeFileSync} from 'node:fs';
import {randomFrom} from '../../source/board/random.js';
import {hintFor} from '../../source/solver/sums/explain/hint.js';
import {positionOf} from '../../source/solver/sums/position.js';
import {cleanUp, type Terminal} from '../../test/support/terminal.js';
import {film} from './film.js';
import {type App, afterNextMove, delveUntil, launched, resumed, retired, settled} from './staging.js';
import {animation, snapshotOf, still} from './svg.js';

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

const picture = {seed: 'still', hero: 'witch'};
const onThirdFloor = delveUntil(
	picture,
	({depth, torch, fight}) => depth > 2 && torch.left < 2 && fight?.isWon === true,
);
const inShop = delveUntil(picture, ({depth, room}) => depth > 1 && room === 'shop');
const inRow = delveUntil(picture, ({depth, fight}) => depth > 1 && fight?.zone?.kind === 'column');
const inDen = delveUntil(
	picture,
	({depth, room, fight}) =>
		depth > 3 && room === 'den' && fight?.intent.movesLeft === 2 && fight.intent.parry?.kind === 'row',
);
const crowned = delveUntil({seed: 'film', hero: 'scholar'}, ({hasCrown}) => hasCrown);

shoot('splash', 'The splash screen', await launched([]));
shoot('map', 'The map of a floor', await settled(await resumed(onThirdFloor), 'm'));
shoot('shop', 'A shop', await settled(await resumed(inShop), 'g'));
shoot('wide', 'The delve in a large terminal', await afterNextMove(inDen, {columns: 140, rows: 40}));
shoot('crown', 'The end of a run that won the crown', await retired(crowned));
shoot('phone', 'The delve on a phone', await resumed(inRow, {columns: 50, rows: 44}, ['--touch']));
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
writeFileSync('media/play.svg', animation(await film(), 'A duel with a guardian, and the relics that it leaves'));
await cleanUp();
