import {blownCells} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {type Cell, centreOf} from '../../../board/grid.js';
import {baredLines, gridLines} from '../../../formats/board-text.js';
import type {Content, PositionContent} from '../../../formats/format.js';
import {gameIdOf} from '../../../formats/game-id.js';
import {speedText} from '../../../game/figures.js';
import {hintFor} from '../../../solver/sums/explain/hint.js';
import type {Odds} from '../../../solver/sums/odds/odds.js';
import {doubtPercent} from '../../../solver/sums/odds/rounding.js';
import type {Position} from '../../../solver/sums/position.js';
import {counted, listed} from '../../../text/phrases.js';
import {speedOf} from '../analysis/speed.js';
import {rankingLines, reportLines} from '../views/report.js';
import {speedLines} from '../views/speed.js';
import type {Analysis} from './analysis.js';

export type FittingOdds = Exclude<Odds, {kind: 'impossible'}>;

const titles = {
	rooms: 'a room',
	game: 'a saved game',
	board: 'a board',
	position: 'a position',
	recording: 'a recording',
	'run-replay': 'a replay',
} as const;

function factLines({known, start, replay, review, ...layout}: Analysis): string[] {
	const lines = [`${layout.width} wide, ${layout.height} high, ${counted(layout.mines, 'mine')}`];
	if (known) lines.push(`3BV ${known.bbbv}, ${counted(known.openings, 'opening')}`);
	if (start !== undefined) lines.push(`First cell ${cellName(layout, start)}`);
	if (known && !known.board.field.tiles.includes('#')) lines.push(`Game ID ${gameIdOf(known.board.field, start)}`);
	if (replay) {
		const seconds = Math.round(replay.elapsed) / 1000;
		const pace = replay.result === 'won' ? `, ${speedText(review?.numbers.bbbvPerSecond)} 3BV/s` : '';
		lines.push(`Result: ${replay.result} after ${seconds} s and ${counted(replay.moves.length, 'move')}${pace}`);
	}
	return lines;
}

function pictureLines(content: Content, {known}: Analysis): string[] {
	if (known) return [...baredLines(known.board), '. hidden  * mine  F flag  ! wrong flag  X blown'];
	return content.kind === 'position' ? positionLines(content) : ['The first dig will lay the mines.'];
}

export function asciiName(name: string): string {
	return name.replace(/[^ -~]/gu, '?');
}

export function positionLines(content: PositionContent): string[] {
	const flags = new Set(content.flags);
	const textAt = (cell: Cell): string => String(content.numbers[cell] ?? (flags.has(cell) ? 'F' : '.'));
	return [...gridLines(content.size, textAt), '. hidden  F flag'];
}

function percentText(chance: number | null | undefined): string {
	if (chance === null || chance === undefined) return '-';
	if (chance === 0 || chance === 1) return chance === 0 ? 'S' : 'M';
	return String(doubtPercent(chance));
}

function adviceLines({known, start}: Analysis, position: Position, odds: FittingOdds): string[] {
	const fatal = known ? blownCells(known.board) : [];
	const moment = fatal.length > 0 ? `, before ${listed(fatal.map(cell => cellName(position, cell)))} blew up` : '';
	const hint = hintFor(position, fatal[0] ?? start ?? centreOf(position));
	return [
		`Chance of a mine, in percent (${odds.kind === 'exact' ? 'exact' : 'an estimate'})${moment}:`,
		...gridLines(position, cell => percentText(odds.chances[cell])),
		'- open  S proven safe  M proven mine',
		'',
		`Next: ${hint.sentence}`,
	];
}

export function reportOn(name: string, content: Content, analysis: Analysis, odds?: FittingOdds): string {
	const {replay, review} = analysis;
	const player = content.kind === 'recording' && content.player ? [`Played by ${asciiName(content.player)}`] : [];
	const parts = [
		[`${asciiName(name)} is ${titles[content.kind]}`, ...player, ...factLines(analysis)],
		pictureLines(content, analysis),
		...(replay && review ? [reportLines(replay, review), speedLines(speedOf(replay)), rankingLines(review)] : []),
		...(odds && analysis.position ? [adviceLines(analysis, analysis.position, odds)] : []),
	];
	return parts.map(lines => lines.join('\n')).join('\n\n');
}
