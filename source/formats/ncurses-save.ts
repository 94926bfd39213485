import {covers} from '../board/board.js';
import {fieldWithMines} from '../board/field.js';
import {areaOf, type Cell} from '../board/grid.js';
import {gameOnBoard} from '../game/game.js';
import {quoted} from '../text/printable.js';
import type {Content, Format, Source} from './format.js';
import {checkMineCount, checkSize, faultAt, lastLineNumber, linesIn, type SourceLine} from './lines.js';

const coverOfState = [covers.hidden, covers.open, covers.flag, covers.question, covers.blown];

type PlacedNumber = {readonly line: number; readonly value: number};

function* wordsIn(text: string): Generator<SourceLine, undefined> {
	for (const line of linesIn(text)) {
		for (const [word] of line.text.matchAll(/\S+/g)) yield {number: line.number, text: word};
	}
	return undefined;
}

function read({text}: Source): Content {
	const words = wordsIn(text);
	const next = (name: string, most = Number.POSITIVE_INFINITY): PlacedNumber => {
		const word = words.next().value;
		if (!word) throw faultAt(lastLineNumber(text), 'the saved game is cut off before its last cell');
		if (!/^\d+$/.test(word.text) || Number(word.text) > most) {
			throw faultAt(word.number, `${name} must be a number from 0 to ${most}, not ${quoted(word.text, 12)}`);
		}
		return {line: word.number, value: Number(word.text)};
	};

	const size = {height: next('the height').value, width: next('the width').value};
	const count = next('the mine count');
	checkSize(count.line, size);
	const mines: Cell[] = [];
	const cover: string[] = [];
	for (let cell = 0; cell < areaOf(size); cell++) {
		const state = next("a cell's state", coverOfState.length - 1);
		const isMine = next("a cell's mine", 1).value === 1;
		next("a cell's number", 8);
		cover.push(coverOfState[state.value] as string);
		if (isMine) mines.push(cell);
		else if (cover[cell] === covers.blown) throw faultAt(state.line, 'this cell has exploded, but holds no mine');
	}
	const extra = words.next().value;
	if (extra) throw faultAt(extra.number, `there is more here than the ${areaOf(size)} cells of the board`);
	checkMineCount(count.line, count.value, mines.length);

	// A mine is on show either because the game has ended, or because it was dug.
	const shown = mines.filter(mine => cover[mine] === covers.open);
	const safeOpen = cover.filter(state => state === covers.open).length - shown.length;
	const hasEnded = cover.includes(covers.blown) || safeOpen + mines.length === areaOf(size);
	for (const mine of shown) cover[mine] = hasEnded ? covers.hidden : covers.blown;

	const game = gameOnBoard({field: fieldWithMines(size, mines), cover: cover.join('')}, 'ncurses');
	const isUnderWay = game.status === 'ready' && game.firstCover !== undefined;
	return {kind: 'game', game: isUnderWay ? {...game, status: 'playing'} : game};
}

export const ncursesSave: Format = {
	name: 'ncurses save',
	recognises: ({text}) => /^\d+\s+\d+\s+\d+(?:\s|$)/.test(text.trimStart()),
	read,
};
