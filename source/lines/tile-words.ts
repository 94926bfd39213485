import {colourSigns} from '../app/room/colour-signs.js';
import type {BoardView} from '../app/views/play/board-view.js';
import {isUnsettledTile, type Role, type TileState, type TileView} from '../app/views/play/tile.js';
import {type PencilColour, pencilColours} from '../room/play.js';

const stateSigns: Record<TileState, string> = {
	hidden: '.',
	veiled: '.',
	question: '?',
	flag: 'F',
	proven: 'F',
	open: '',
	fog: '~',
	blown: 'X',
	rock: '#',
	wall: '#',
	door: '+',
	doorway: '+',
};
const roleSigns: Partial<Record<Role, string>> = {
	stairs: '>',
	wrong: '!',
	safe: 'S',
	'pencil-safe': 's?',
	'pencil-trap': 't?',
};

export function isFlagged({state}: TileView): boolean {
	return state === 'flag' || state === 'proven';
}

export function coloursOf({roles}: TileView): PencilColour[] {
	return pencilColours.filter(colour => roles.includes(`pencil-${colour}`));
}

function bareSign({isBared}: BoardView, tile: TileView): string {
	const {state, text, value, roles} = tile;
	if (roles.includes('mine')) return value === undefined ? '*' : `M${value}`;
	if (roles.includes('rune') && isUnsettledTile(tile) && !isBared) return '&';
	const ofRole = roles.map(role => roleSigns[role]).findLast(Boolean);
	const colours = coloursOf(tile)
		.map(colour => colourSigns[colour])
		.join('');
	if (ofRole || colours) return `${ofRole ?? ''}${colours}`;
	if (state === 'open') return `${text}${roles.includes('suspect') ? '?' : roles.includes('false-clue') ? '!' : ''}`;
	return `${stateSigns[state]}${isFlagged(tile) && value !== 1 ? value : ''}`;
}

/** A tile in a printed board. */
export function tileSign(board: BoardView, tile: TileView): string {
	const sign = bareSign(board, tile);
	return tile.roles.includes('dark') ? `[${sign}]` : tile.roles.includes('light') ? `${sign} ` : sign;
}

const stateWords: Partial<Record<TileState, string>> = {question: 'question mark', proven: 'proven flag'};
const roleWords: Partial<Record<Role, string>> = {
	dark: ', dark',
	light: ', light',
	weak: ', weak',
	guarded: ', guarded',
	parry: ', parries',
	threatened: ', threatened',
	suspect: ', suspected',
	'false-clue': ', false',
	safe: ', known to be safe',
	'pencil-safe': ', pencilled safe',
	'pencil-trap': ', pencilled as a trap',
	'pencil-yellow': ', yellow',
	'pencil-cyan': ', cyan',
	'pencil-magenta': ', magenta',
};

/** What the player sees of a tile, in words: a screen reader passes over punctuation. */
export function tileWords(tile: TileView): string {
	const {state, text, value, roles} = tile;
	const name = state === 'open' ? text : (stateWords[state] ?? state);
	const level = isFlagged(tile) && text !== '' ? ` of level ${value}` : '';
	const rune = roles.includes('rune') && isUnsettledTile(tile) ? ' rune' : '';
	return `${name}${level}${rune}${roles.map(role => roleWords[role] ?? '').join('')}`;
}
