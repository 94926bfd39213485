import type {BoxProps} from 'ink';
import type {ReactNode} from 'react';
import type {Scoreboard, ScorePart, ScoreRow} from '../../app/views/play/scoreboard.js';
import {shownPresenterOf} from '../../app/views/play/shown.js';
import {type Line, paragraphs, percentText, type Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {mixed} from '../../terminal/colours.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import type {Look} from '../look.js';
import {abreast, type Painted, paintPanel, stacked, written} from '../painted.js';
import {shifted} from '../strokes.js';
import {paintLine} from '../writing.js';
import {counterFigures, counterSize, paintCounter} from './counter.js';

const figures: readonly Size[] = [
	{width: 4, height: 7},
	{width: 3, height: 5},
];
const barRows = 3;
const secondsInMinute = 60;

/** The label at the left and the value at the right; on two lines where they do not fit one. */
function rowLines([label, value, tone]: ScoreRow, width: number): Line[] {
	const name: Span = {text: label, tone: 'grey'};
	const figure: Span = {text: value, tone, strong: true};
	const gap = width - label.length - value.length;
	return gap > 0
		? [[name, {text: ' '.repeat(gap)}, figure]]
		: [[name], [{text: ' '.repeat(Math.max(0, width - value.length))}, figure]];
}

function counterBlocks({mines, seconds}: Scoreboard, width: number, look: Look): Painted[] {
	const {tones, panel} = look.theme;
	const isLong = String(seconds).length > counterFigures;
	const counters = [
		{label: 'mines', value: mines, ink: tones.red},
		{
			label: isLong ? 'minutes' : 'seconds',
			value: isLong ? Math.floor(seconds / secondsInMinute) : seconds,
			ink: tones.yellow,
		},
	];
	if (!look.hasBlocks || counters.some(({value}) => String(value).length > counterFigures)) return [];
	const paired = figures.find(each => 2 * counterSize(each).width < width);
	const figure = paired ?? (figures.at(-1) as Size);
	const blocks = counters.map(({label, value, ink}, index): Painted => {
		// Two counters of three small figures would read as one number.
		const count = paired === figures[1] && index === 0 ? Math.max(2, String(value).length) : counterFigures;
		const size = counterSize(figure, count);
		const paint = (pen: Pen): void => {
			paintCounter(pen, [0, 0], value, {figure, count, ink, paper: panel, look});
			paintLine(pen, look.theme, [size.width - label.length, size.height], [{text: label, tone: 'grey'}], panel);
		};
		return {...size, height: size.height + 1, paint};
	});
	return paired ? [abreast(blocks, width - abreast(blocks, 0).width)] : blocks;
}

function progressBlock(share: number, width: number, look: Look): Painted {
	const {tones, panel} = look.theme;
	// Rounded down, so that it never reads 100% with a cell to go.
	const text = percentText(Math.floor(share * 100) / 100).padStart(5);
	const length = width - text.length;
	const paint = (pen: Pen): void => {
		pen(0, 0, '─'.repeat(length), styleOf(mixed(panel, tones.grey, 0.4), panel));
		pen(0, 0, '━'.repeat(Math.floor(length * share)), styleOf(tones.green, panel));
		paintLine(pen, look.theme, [length, 0], [{text}], panel);
	};
	return {width, height: 1, paint};
}

function paintBars(pen: Pen, values: readonly number[], width: number, {theme}: Look): void {
	const step = values.length * 3 <= width ? 3 : values.length * 2 <= width ? 2 : 1;
	const shown = values.slice(-width);
	const [least, most] = [Math.min(...shown), Math.max(1, ...shown)];
	for (const [index, value] of shown.entries()) {
		const halves = Math.max(1, Math.round((2 * barRows * value) / most));
		const ink = value === least ? theme.tones.yellow : mixed(theme.panel, theme.tones.grey, index % 2 ? 0.55 : 0.7);
		for (let row = 0; 2 * row < halves; row++) {
			const glyph = 2 * row + 1 < halves ? '█' : '▄';
			pen(index * step, barRows - 1 - row, glyph.repeat(Math.max(1, step - 1)), styleOf(ink, theme.panel));
		}
	}
}

function partBlock({heading, text = '', rows = [], bars}: ScorePart, width: number, look: Look): Painted {
	const head: Line[] = heading === undefined ? [] : [[{text: heading, strong: true}]];
	const said = text === '' ? [] : paragraphs([{text, tone: 'grey'}], width);
	const words = written([...head, ...said, ...rows.flatMap(row => rowLines(row, width))], width, look);
	return bars ? stacked([words, {width, height: barRows, paint: pen => paintBars(pen, bars, width, look)}], 0) : words;
}

function isWhole({heading = '', rows = []}: ScorePart, width: number): boolean {
	return [heading, ...rows.map(([label]) => label)].every(text => text.length <= width);
}

function paintScores(pen: Pen, board: Scoreboard, size: Size, look: Look): void {
	const margin = size.width > 28 ? 2 : size.width > 12 ? 1 : 0;
	const width = size.width - 2 * margin;
	const counters = counterBlocks(board, width, look);
	const parts = board.parts.filter(part => isWhole(part, width)).map(part => partBlock(part, width, look));
	const progress = board.cleared === undefined ? [] : [progressBlock(board.cleared, width, look)];
	const all = [...counters, ...progress, ...parts];
	// Once the counters have stopped, the figures matter more.
	const ranked = progress.length > 0 ? all : [...parts.slice(0, 2), ...counters, ...parts.slice(2)];
	const kept: Painted[] = [];
	for (const block of ranked) if (stacked([...kept, block], 1).height < size.height) kept.push(block);
	const blocks = all.filter(block => kept.includes(block));
	paintPanel(pen, size, look, margin > 0 ? 0 : -1);
	stacked(blocks, 1).paint(shifted(pen, margin, 1));
}

/** Painted straight from the state, so that a dig or a tick of the clock needs no render for it. */
export function ScorePanel(style: BoxProps): ReactNode {
	return <Painting {...style} of={state => shownPresenterOf(state)?.scoreboard?.()} paint={paintScores} />;
}
