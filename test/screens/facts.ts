/** What a proof can use is what its solver is given. These read each part of that back from what a player gets. */

import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {cellName, columnName} from '../../source/board/coordinates.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';
import {rulesOf} from '../../source/board/rules/combine.js';
import {isDark} from '../../source/board/rules/shape.js';
import {seen} from '../../source/board/rules/sight.js';
import {noLimits} from '../../source/lines/excerpt.js';
import {boardReading} from '../../source/lines/readings.js';
import {attributesOf} from '../../source/terminal/surface.js';
import {drawn} from '../support/stage.js';

/** Finds tiles as a player does, by the column's letter and the row's number. One past the last is the wall. */
function pageOf(lines: string[], {width, height}, reach: (step: number) => [number, number], isStaggered: boolean) {
	const top = lines.findIndex(line => /^\W*A +B +C\b/.test(line));
	const [left, step] = [lines[top].indexOf('A'), lines[top].indexOf('B') - lines[top].indexOf('A')];
	const rows = Array.from({length: height}, (_, y) =>
		lines.findIndex((line, index) => index > top && new RegExp(`^\\W*${y + 1}[ #│◀]`).test(line.slice(0, left))),
	);
	const [before, after] = reach(step);
	const shiftOf = (y: number) => (isStaggered ? ((y % 2) * step) / 2 : 0);
	const at = (x: number, y: number): string => {
		if (y === height)
			return lines
				.slice(rows[y - 1] + 1, 2 * rows[y - 1] - rows[y - 2] + 1)
				.map(line => cut(line, x))
				.join('');
		return cut((lines[rows[y]] ?? '').slice(shiftOf(y)), x);
	};
	const cut = (line: string, x: number) =>
		x === width
			? line.slice(left + (x - 1) * step + after).slice(0, step + 1)
			: line.slice(left + x * step - before, left + x * step + after);
	const isGrid = (y: number) => y >= top && y <= rows[height - 1];
	const right = left + width * step + 2;
	// Words may wrap, above the board or in a panel beside it.
	const words = [lines.filter((_, y) => !isGrid(y)), lines.map(line => line.slice(right))]
		.flatMap(part => part.join(' '))
		.join(' ')
		.replace(/[│|]/g, ' ')
		.replace(/ +/g, ' ');
	return {at, words, text: lines.join('\n'), placeOf: (x, y) => [left + x * step + shiftOf(y), rows[y]]};
}

const hasHexagons = app => playPresenterOf(app.state).board().tiling === 'hexagons';

export async function screenPage(app, size) {
	const {lines, styles, width} = await drawn(app);
	const page = pageOf(lines, size, step => [step >> 1, step - (step >> 1)], hasHexagons(app));
	const markAt = (x: number, y: number) => {
		const [column, row] = page.placeOf(x, y);
		return attributesOf(styles[row * width + column]);
	};
	return {...page, markAt};
}

export function linesPage(app, size) {
	const page = pageOf(
		boardReading(playPresenterOf(app.state), noLimits),
		size,
		step => [step - 2, 1],
		hasHexagons(app),
	);
	const markAt = (x: number, y: number) => {
		const [, names = ''] = /(?:Proven true|Still in doubt): ([^.]*)/.exec(page.words) ?? [];
		return names.includes(`${columnName(x)}${y + 1}`);
	};
	const total = (x, y) =>
		x === size.width ? (/= (\d+)$/.exec(page.text.split('\n')[page.placeOf(0, y)[1]])?.[1] ?? '') : page.at(x, y);
	return {...page, at: total, markAt};
}

const has = (text: string, pattern: string) => new RegExp(`(?<!\\w)${pattern}(?!\\w)`, 'i').test(text);
const escaped = (text: string) => text.replace(/[^\w ]/g, '\\$&');

/** In words that say what it does. Only among three or more may a rule go by its name. */
export function tellsRule(page, {id, name, line, gist}, isCrowded = false) {
	return [line, gist, ...(isCrowded ? [name, id] : [])].some(words => has(page.words, escaped(words)));
}

function totals(page, board, name: 'row' | 'column') {
	const {sight, corner, isAlone} = board;
	return sight[`${name}Totals`].map((total, index) => {
		const [x, y] = name === 'row' ? [sight.width, index] : [index, sight.height];
		const label = name === 'row' ? corner[1] + y + 1 : columnName(corner[0] + x);
		const isOnWall = has(page.at(corner[0] + x, corner[1] + y), String(total));
		const isTold = has(page.words, `${isAlone ? '' : `${board.name}-[^.]*\\. [^.]*`}${name} ${label} has ${total}`);
		return total === null || isOnWall || isTold || `the total of ${name} ${label}`;
	});
}

const certainValue = (sight, unknown) =>
	sight.secrets.find(each => each.unknown === unknown && each.values.length === 1)?.values[0];

/** For each part of a Sight: true for what is on the page, or else what is missing. */
const checks = {
	width: (page, {sight, corner}) => [page.at(corner[0] + sight.width - 1, corner[1]) !== '' || 'the last column'],
	height: (page, {sight, corner}) => [page.placeOf(0, corner[1] + sight.height - 1)[1] > 0 || 'the last row'],
	rules: (page, {sight, isAlone}) => [
		...rulesOf(sight.rules).all.map(
			rule => tellsRule(page, rule, !isAlone || sight.rules.length > 2) || `the rule ${rule.id}`,
		),
		...(rulesOf(sight.rules).voice.legend ?? []).map(
			([mark, {name, gist}]) => has(page.words, `(${mark}:? ${gist}|${name.split(' ')[0]})`) || `what ${mark} means`,
		),
	],
	trapCount(page, {sight, name, isAlone}) {
		const left = sight.trapCount - [...sight.tiles].filter(tile => tile === seen.trap).length;
		return [has(page.words, isAlone ? `Traps ${left}` : `${name}[^:.]*: ${left}`) || `the count of traps from ${name}`];
	},
	rowTotals: (page, board) => totals(page, board, 'row'),
	columnTotals: (page, board) => totals(page, board, 'column'),
	shown(page, {sight, placeOf}) {
		const {label = String} = rulesOf(sight.rules).voice;
		const isWritten = (shown, cell) => new RegExp(`(?<!\\w)${label(shown)}`).test(page.at(...placeOf(cell)));
		return sight.shown.map(
			(shown, cell) => shown === null || isWritten(shown, cell) || `the clue ${cellName(sight, cell)}`,
		);
	},
	/** Two tiles that the solver tells apart never look alike, even with no colour. A shade counts only for a trap. */
	tiles(page, {sight, placeOf}) {
		const {isChequered, secret} = rulesOf(sight.rules).voice;
		const meanings = new Map();
		return cellsOf(sight).map(cell => {
			const [tile, shown] = [sight.tiles[cell], sight.shown[cell]];
			const shade = isChequered && [seen.hidden, seen.trap].includes(tile) && isDark(sight, cell);
			const truth = shown !== null && secret?.aid === 'suspect' && certainValue(sight, secret.unknownOf(cell, shown));
			const meaning = JSON.stringify([tile, shown, shade, truth]);
			const look = `${page.at(...placeOf(cell))} ${page.markAt(...placeOf(cell))}`;
			if (!meanings.has(look)) meanings.set(look, meaning);
			return meanings.get(look) === meaning || `what ${cellName(sight, cell)} is`;
		});
	},
	/** A value that is only narrowed follows from the rest. One that is certain may have been a gift. */
	secrets(page, {sight}) {
		const {secret, label} = rulesOf(sight.rules).voice;
		return sight.secrets.map(({unknown}) => {
			const value = certainValue(sight, unknown);
			const isInKey = () => has(page.words, `${label(unknown)}( ?= ?| is )?${value}`);
			return secret.aid === 'suspect' || value === undefined || isInKey() || `the number of ${label(unknown)}`;
		});
	},
};

/** What the page lacks of these boards, each a Sight at a corner of the floor. A new part of a Sight needs a check. */
export function missingFrom(page, boards): string[] {
	return boards.flatMap(({sight, corner: [left, top]}) => {
		const placeOf = cell => [left + pointOf(sight, cell)[0], top + pointOf(sight, cell)[1]];
		const name = `${columnName(left)}${top + 1}`;
		const board = {sight, corner: [left, top], placeOf, name, isAlone: boards.length === 1};
		return Object.keys(sight).flatMap(part => checks[part](page, board).filter(found => found !== true));
	});
}
