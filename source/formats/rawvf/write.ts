import {difficultyOf} from '../../board/bbbv.js';
import {minesOf, rowsOf} from '../../board/field.js';
import {pointOf} from '../../board/grid.js';
import type {Replay} from '../../game/replay.js';
import {presetNameOf} from '../../game/setup.js';
import {capitalised} from '../../text/phrases.js';
import type {Origin} from '../format.js';
import {usualSquareSize} from '../recordings/buttons.js';
import {plainClicksOf} from '../recordings/plain-clicks.js';

const endings = {won: ['won'], lost: ['boom'], unfinished: []};
const modes = {random: 'Classic', standard: 'Classic', 'no-guess': 'NG', judged: 'Lucky', known: 'UPK'};

function secondsOf(milliseconds: number): string {
	return (Math.round(milliseconds) / 1000).toFixed(3);
}

function headerLines({field, elapsed}: Replay, origin: Origin): string[] {
	const mines = minesOf(field).length;
	const level = presetNameOf({...field, mines, standard: origin === 'standard'}) ?? 'custom';
	const entries = {
		RawVF_Version: 'Rev6',
		Program: 'Minedelve',
		Level: capitalised(level),
		Width: field.width,
		Height: field.height,
		Mines: mines,
		Marks: 'Off',
		Time: secondsOf(elapsed),
		BBBV: difficultyOf(field).bbbv,
		Mode: modes[origin],
	};
	return Object.entries(entries).map(([key, value]) => `${key}: ${value}`);
}

export function rawvfText(replay: Replay, origin: Origin = 'random'): string {
	const {field, result} = replay;
	const events = plainClicksOf(replay).map(({time, code, cell}) => {
		const point = pointOf(field, cell);
		const pixels = point.map(index => (index + 0.5) * usualSquareSize);
		return `${secondsOf(time)} ${code} ${point.map(index => index + 1).join(' ')} (${pixels.join(' ')})`;
	});
	const grid = rowsOf(field, field.tiles.replaceAll('.', '0'));
	return `${[...headerLines(replay, origin), 'Board:', ...grid, 'Events:', ...events, ...endings[result]].join('\n')}\n`;
}
