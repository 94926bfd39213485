import {describe, expect, test} from 'vitest';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {trueColour} from '../../source/terminal/colours.js';
import {colourOfIndex, nearestIndex} from '../../source/terminal/few-colours.js';
import {blankSurface, glazeFor, paperOf, penFor, styleOf} from '../../source/terminal/surface.js';
import {inRoom, isWon, playSoundly} from '../delve-play/scenes.js';
import {testApp} from '../support/app.js';
import {clearRoom, inRoom as inSingleRoom} from '../support/rooms.js';
import {digMine, inKind, onBoard, win} from '../support/scenes.js';
import {drawn} from '../support/stage.js';

const sized = (columns, rows, settings = {}) => testApp({columns, rows, depth: trueColour, settings});
const textOf = async app => (await drawn(app)).text;
const beginner = app => app.do({type: 'start-preset', name: 'beginner'});

describe('the scoreboard', () => {
	test('counts the safe cells that are open, and never says 100% early', async () => {
		const app = onBoard(sized(80, 24), '.*... ..... ..... ....* ...*.');
		expect(await textOf(app)).toContain(' 0%');
		app.type('dA3');
		const {cleared} = shownPresenterOf(app.state).scoreboard();
		expect(cleared).toBe([...app.play.game.board.cover].filter(cover => cover === 'o').length / 22);
		expect(await textOf(app)).toContain(`${Math.floor(100 * cleared)}%`);
	});

	test('gives no figure of the mines away before the end', async () => {
		// A first win speaks only of time.
		const app = beginner(win(beginner(sized(140, 40)))).press('space');
		expect(await textOf(app)).not.toContain('3BV');
		expect(await textOf(win(app))).toMatch(/3BV +\d+/);
	});

	test('has the figures in place of the message, which keeps them on a phone', async () => {
		const ended = (...size) => textOf(digMine(beginner(sized(...size))));
		expect((await ended(80, 24)).match(/fficiency/g)).toHaveLength(1);
		expect(await ended(80, 24)).toMatch(/Efficiency +\d+%/);
		expect(await ended(50, 50)).toMatch(/efficiency\s+\d+%/);
	});

	test('shows the record of this board, and marks this game among the best', async () => {
		const app = sized(140, 40);
		for (let games = 0; games < 3; games++) win(beginner(app));
		expect(await textOf(app)).toMatch(/Won +3 of 3.*Recent wins.*this game/s);
		expect(await textOf(app.do({type: 'start-preset', name: 'intermediate'}))).not.toContain('3 of 3');
	});
});

test('a large terminal has the build at the left, and the floor at the right', async () => {
	const {lines} = await drawn(playSoundly(inRoom(sized(140, 40), 'hall', ['rogue', 'abacus']), isWon));
	const columnOf = word => Math.max(...lines.map(line => line.indexOf(word)));
	expect(columnOf('Abacus')).toBeGreaterThanOrEqual(0);
	expect(columnOf('Abacus')).toBeLessThan(30);
	expect(columnOf('The floor')).toBeGreaterThan(100);
});

test('marked traps are joined only where the rule makes one body of them', () => {
	const linksIn = rules => {
		const board = shownPresenterOf(clearRoom(inSingleRoom(testApp(), rules)).state).board();
		return [...board.covers].flatMap((_, cell) => board.tileAt(cell).links?.length ?? []);
	};
	expect(new Set(linksIn('pairs'))).toEqual(new Set([1]));
	expect(linksIn('serpent').filter(sides => sides !== 2)).toEqual([1, 1]);
	expect(linksIn('liar')).toEqual([]);
	const unplayed = shownPresenterOf(inSingleRoom(testApp(), 'serpent').state).board();
	expect([...unplayed.covers].flatMap((_, cell) => unplayed.tileAt(cell).links ?? [])).toEqual([]);
});

test('on the smallest phone a tall room keeps its rule, with PROBE behind MORE, and the dead have no abilities', async () => {
	const app = inKind(sized(40, 20, {pointer: 'touch'}), 'hall');
	expect(app.play.run.room.board.field.height).toBe(11);
	expect(await textOf(app)).toMatch(/Clues count.*REVEAL.*MORE/s);
	expect(await textOf(app.do({type: 'more'}))).toContain('PROBE');
	const small = inKind(sized(40, 20, {pointer: 'touch'}), 'shrine');
	expect(await textOf(small)).toContain('PROBE');
	expect(await textOf(digMine(small))).not.toContain('PROBE');
});

test('sparks fly from a leap, hide no clue, and come to rest', async () => {
	const app = inRoom(sized(80, 24, {animations: true}), 'serpent');
	playSoundly(app, () => app.state.animations);
	const {delay} = app.state.animations.find(({kind}) => kind === 'leap');
	const [during, after] = [await drawn(app.wait(delay + 150)), await drawn(app.wait(2000))];
	const board = ({lines}) => lines.slice(2, 19).map(line => line.slice(0, 50));
	expect(board(during).join('')).toContain('*');
	expect(board(after).join('')).not.toContain('*');
	expect(app.state.animations).toBeUndefined();

	const surface = blankSurface(3, 1);
	const box = {x: 0, y: 0, width: 3, height: 1};
	penFor(surface, box)(0, 0, '3 F', styleOf(1, 0x123456));
	for (const x of [0, 1, 2]) glazeFor(surface, box)(x, 0, '*', styleOf(0xffffff));
	expect(String.fromCodePoint(...surface.glyphs)).toBe('3*F');
	expect(paperOf(surface.styles[1])).toBe(0x123456);
});

test('among 256 colours danger stays red, safety green, and faint tints grey', () => {
	const levels = colour => colourOfIndex(nearestIndex(colour)).toString(16).padStart(6, '0').match(/../g);
	const [red, green, stone] = [0xa8322b, 0x2f7040, 0x606778].map(levels);
	expect(red[0] > red[1] && red[1] === red[2]).toBe(true);
	expect(green[1] > green[0] && green[1] > green[2]).toBe(true);
	expect(new Set(stone).size).toBe(1);
});

test('a ring runs over the board when a game ends, and does not run on into the next game', async () => {
	const lost = () => digMine(onBoard(testApp({depth: trueColour}), '..*... ...... *.....')).wait(100);
	const [during, after] = [await drawn(lost()), await drawn(lost().wait(1000))];
	expect(during.text).toBe(after.text);
	expect(during.styles).not.toEqual(after.styles);
	expect(lost().do({type: 'new'}).state.animations).toBeUndefined();
});
