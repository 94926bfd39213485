import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, expect, test} from 'vitest';
import {cellName} from '../../source/board/coordinates.js';
import {pointOf} from '../../source/board/grid.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {playRun, roomOf} from '../../source/modes/dungeon/rules/index.js';
import {cleanUp, keys, scratchFolder, Terminal} from '../support/terminal.js';

afterEach(cleanUp);

async function onBoard(picture: string, flags = [], options = {}) {
	const home = scratchFolder();
	writeFileSync(path.join(home, 'board.txt'), picture.replaceAll(' ', '\n'));
	const terminal = new Terminal(['board.txt', ...flags], {home, ...options});
	await terminal.until('MENU');
	return terminal;
}

test('a win by keys, sent in one burst', async () => {
	const terminal = await onBoard('.... .... ..*.');
	terminal.send(`k${keys.left}h jjllf${keys.right}${keys.enter}`);
	await terminal.until(/You win.*Your first board/s);
	terminal.send('qq');
	expect(await terminal.exited).toMatchObject({exitCode: 0});
	expect(terminal.screen.buffer.active.type).toBe('normal');
});

test('a flag command typed with a small f digs nothing', async () => {
	const terminal = await onBoard('..*.. ..... *...*');
	terminal.send('FC1\rfa3\r');
	await terminal.until('needs a capital: FA3');
	expect(terminal.stored('session').plays[0].game.status).toBe('playing');
});

test('with a mouse, FLAG waits for one click', async () => {
	const terminal = await onBoard('..*.. ..... *...*');
	terminal.tap(...terminal.placeOf('B2'));
	await terminal.tapOn('FLAG');
	await terminal.until('The next click flags');
	terminal.tap(...terminal.placeOf('C1'));
	await terminal.until('Mines 2');
	terminal.tap(...terminal.placeOf('A3'));
	await terminal.until('Game over');
});

test('a win by taps alone, from the splash to quitting', async () => {
	const terminal = new Terminal(['--seed', 'taps'], {columns: 50, rows: 30});
	for (const words of ['Press any key', '❯ Finger', 'Classic', 'Beginner', 'REVEAL']) await terminal.tapOn(words);
	await terminal.until(/^ *\d+ .*\d/m);
	const {field, cover} = terminal.stored('session').plays[0].game.board;
	for (const [cell, tile] of [...field.tiles].entries()) {
		if (tile !== '.' || cover[cell] === 'o') continue;
		terminal.tap(...terminal.placeOf(cellName(field, cell)));
		await terminal.tapOn('REVEAL');
	}
	await terminal.until('You win');
	for (const words of ['MENU', 'More', 'Quit']) await terminal.tapOn(words);
	expect(await terminal.exited).toMatchObject({exitCode: 0});
	expect(terminal.stored('settings').pointer).toBe('touch');
});

test('a loss by mouse shows every mine, and its ID is copied and printed', async () => {
	const terminal = await onBoard('..*.. ..... *...*');
	terminal.tap(...terminal.placeOf('E3'), 2);
	await terminal.until('Mines 2');
	terminal.tap(...terminal.placeOf('C1'));
	await terminal.until(text => text.includes('Game over') && text.split('*').length === 3);
	await terminal.tapOn('COPY');
	await terminal.until('asked to copy');
	terminal.send(keys.ctrlC);
	await terminal.exited;
	const [id] = /5x3:\S+/.exec(terminal.text());
	expect(terminal.output).toContain(`]52;c;${Buffer.from(id).toString('base64')}`);
});

test('Continue gives back the same board, cursor and clock', async () => {
	const first = new Terminal(['expert']);
	await first.until('MENU');
	first.send(' \tfkk');
	await first.until(/Time 0:(?!00)/);
	first.send('p');
	await first.until('Paused');
	first.send('p');
	await first.until(text => !text.includes('Paused'));
	const board = first.lines().slice(1, 20);
	await first.kill('SIGHUP');
	const second = new Terminal([], {home: first.home});
	await second.until('Press any key');
	second.send(`x${keys.enter}`);
	await second.until(/Mines 98.*Time 0:(?!00).*q menu/s);
	expect(second.lines().slice(1, 20)).toEqual(board);
});

test('a saved file is resumed, and is not overwritten without asking', async () => {
	const terminal = await onBoard('..*.. ..... *...*');
	const file = path.join(terminal.home, 'saved_game.txt');
	writeFileSync(file, 'precious');
	terminal.send('FC1\rsn');
	terminal.send('s');
	await terminal.until('Overwrite');
	expect(readFileSync(file, 'utf8')).toBe('precious');
	terminal.send('y');
	await terminal.until('Saved as');
	await new Terminal([file]).until(/Mines 2.*F/s);
});

test('a finished game is exported, and watched again', async () => {
	const terminal = await onBoard('.... .... ..*.');
	terminal.send('dA1\rdD3\re');
	await terminal.tapOn('.rawvf');
	await terminal.until(/Saved as\s+\S+rawvf/);
	const file = path.join(terminal.home, /minedelve-\S+rawvf/.exec(terminal.text())[0]);
	expect(existsSync(file)).toBe(true);
	await new Terminal(['replay', file]).until(/Move 2 of 2.*Won/s);
	await new Terminal(['replay'], {home: terminal.home}).until(/Move 2 of 2.*Won/s);
});

test('a walk through two rooms', async () => {
	const terminal = new Terminal(['dungeon', '--seed', 'walk']);
	await terminal.until(/Traps \d+/);
	let {run} = terminal.stored('session').plays[0];
	const arrows = {N: keys.up, E: keys.right, S: keys.down, W: keys.left};
	while (run.roomsCleared < 2) {
		const move = nextBotMove(run);
		const {field} = run.room.board;
		if (move.type === 'go') {
			const {inside, side} = roomOf(run).doors.find(({to}) => to === move.room);
			const [x, y] = pointOf(field, inside);
			terminal.send(`\u001B[H\u001B[5~${'l'.repeat(x)}${'j'.repeat(y)}${arrows[side]}`);
		} else {
			terminal.send(`:${move.type} ${cellName(field, move.cell)}\r`);
		}
		run = playRun(run, move).run;
	}
	await terminal.until(`Score ${run.score}`);
	expect(terminal.stored('session').plays[0].run).toEqual(run);
	terminal.send('m');
	await terminal.until(/@.*\d away/s);
});

test('a large board scrolls by its edge marks and the wheel, which change nothing', async () => {
	const terminal = new Terminal(['60', '60', '500', '--touch'], {columns: 50, rows: 30});
	await terminal.until(/▲ \d+ more/);
	const above = () => Number(/▲ (\d+) more/.exec(terminal.text())?.[1]);
	const before = above();
	terminal.send('\u001B[<65;10;10M');
	await terminal.until(() => above() === before + 1);
	await terminal.tapOn('▲▲▲');
	await terminal.until(() => above() < before);
	await terminal.tapOn('▶');
	await terminal.until(/ AO /);
	expect(terminal.text()).toMatch(/Tap (a cell|to select)/);
});

test.each([
	[80, 24],
	[200, 50],
])('a cursor move writes under 150 bytes at %ix%i', async (columns, rows) => {
	const terminal = new Terminal(['expert'], {columns, rows});
	await terminal.until(/[[❯] ?·.*q menu/s);
	const place = () => terminal.text().search(/[[❯]/);
	const [bytes, before] = [Buffer.byteLength(terminal.output), place()];
	terminal.send('j');
	await terminal.until(() => place() > before);
	expect(Buffer.byteLength(terminal.output) - bytes).toBeLessThan(150);
});
