import {bold, inverse, paperOf, type Style, styleOf, underline} from '../terminal/surface.js';
import type {TileWindow} from '../views/play/board-view.js';
import {isUnsettledTile, type Role, type TileState, type TileView} from '../views/play/tile.js';
import type {Look} from './look.js';
import {type PatchName, patchStyle} from './themes/theme.js';

/** One cell of a board as it is drawn. */
export type Tile = {
	readonly text: string;
	readonly style: Style;
	/** A character for each side of the text, or one for its left, so that a mark does not rest on colour. */
	readonly brackets?: string | undefined;
};

export type Shade = 0 | 1;

/** What a tile's look depends on, besides the tile. */
export type Brush = {readonly look: Look; readonly setting: TileWindow['setting']; readonly cellWidth: number};

function patch({look}: Brush, text: string, name: PatchName, brackets?: string): Tile {
	return {text, style: patchStyle(look.theme, name), brackets};
}

function hiddenTile({look: {theme, hasColour, ascii}, setting}: Brush, shade: Shade): Tile {
	const text = ascii || setting === 'dungeon' ? '.' : hasColour ? '·' : '■';
	return {text, style: styleOf(theme.hiddenInk, theme.hidden[shade])};
}

function openTile({look: {theme}}: Brush, {text, value}: TileView, shade: Shade): Tile {
	if (value === 0) return {text: ' ', style: styleOf(theme.tones.grey, theme.open[shade])};
	return {text, style: styleOf(theme.numbers[((value ?? 1) - 1) % theme.numbers.length], theme.open[shade], bold)};
}

const stateLooks: Record<TileState, (brush: Brush, tile: TileView, shade: Shade) => Tile> = {
	hidden: (brush, _, shade) => hiddenTile(brush, shade),
	veiled: (brush, _, shade) => ({...hiddenTile(brush, shade), text: ' '}),
	question: brush => patch(brush, '?', 'yellow'),
	flag: (brush, {text}) => patch(brush, `F${text}`, 'red'),
	proven: (brush, {text}) => patch(brush, text || '^', 'magenta'),
	open: openTile,
	fog: ({look: {theme}}, _, shade) => ({text: '~', style: styleOf(theme.tones.grey, theme.open[shade])}),
	blown: ({look}, {text}) => ({
		text: text || '*',
		style: patchStyle(look.theme, 'red', look.hasColour ? bold : bold | inverse),
		brackets: '!!',
	}),
	rock: brush => patch(brush, '#', 'wall'),
	wall: (brush, {text}) => patch(brush, text || '#', 'wall'),
	door: (brush, {text}) => (text === '' ? patch(brush, '+', 'yellow') : patch(brush, text, 'yellow', '+')),
	doorway: (brush, {text}) => patch(brush, text, 'green', '[]'),
};

/** Never a bare digit, so that odds cannot be taken for a clue where there is no colour. */
function oddsText({chance = 0}: TileView, {cellWidth}: Brush): string {
	if (chance === 0) return 'S';
	if (chance === 1) return 'M';
	if (cellWidth < 3) return `.${Math.min(9, Math.round(chance * 10))}`;
	return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

function oddsPatch({chance = 0}: TileView): PatchName {
	return chance === 0 ? 'green' : chance === 1 ? 'red' : chance < 0.5 ? 'magenta' : 'yellow';
}

type Touch = (drawn: Tile, brush: Brush, tile: TileView) => Tile;

function marked(name: PatchName, brackets: string): Touch {
	return ({text}, brush) => patch(brush, text, name, brackets);
}

function replaced(text: string, name: PatchName): Touch {
	return (_, brush) => patch(brush, text, name);
}

const underlined = (drawn: Tile): Tile => ({...drawn, style: drawn.style | underline});

/** Each role changes what has been drawn so far. */
const roleLooks: Record<Role, Touch> = {
	dark: drawn => ({...drawn, brackets: ':'}),
	light: drawn => drawn,
	joined: replaced('~', 'wall'),
	rune: (drawn, brush, tile) => (isUnsettledTile(tile) ? patch(brush, '&', 'magenta') : {...drawn, brackets: '&'}),
	stairs: replaced('>', 'green'),
	slain: (drawn, _, {value}) => (value === 0 ? {...drawn, text: '%'} : drawn),
	visited: marked('plain', '[]'),
	'pencil-safe': drawn => ({...drawn, text: 's?'}),
	'pencil-trap': drawn => ({...drawn, text: 't?'}),
	safe: replaced('S', 'green'),
	spent: ({text, style, brackets}, {look: {theme}}) => ({
		text,
		brackets,
		style: styleOf(theme.tones.grey, paperOf(style)),
	}),
	trusted: underlined,
	suspect: ({text}, brush) => patch(brush, `${text}?`, 'magenta'),
	'false-clue': ({text}, brush) => patch(brush, `${text}!`, 'magenta'),
	mine: (_, {look: {theme}}, {text}) => ({text: text || '*', style: styleOf(theme.tones.red, theme.paper, bold)}),
	wrong: replaced('X', 'yellow'),
	found: replaced('F', 'green'),
	counted: drawn => (drawn.text === '.' ? {...drawn, text: 'o'} : underlined(drawn)),
	'counted-afar': (drawn, brush) => (drawn.text === '.' ? patch(brush, 'o', 'magenta') : underlined(drawn)),
	aimed: marked('magenta', '{}'),
	pressed: replaced(' ', 'plain'),
	odds: (_, brush, tile) => patch(brush, oddsText(tile, brush), oddsPatch(tile)),
	// These all have the same chance, and on narrow cells it would only be noise.
	'far-odds': (drawn, brush, tile) => (brush.cellWidth > 3 ? {text: oddsText(tile, brush), style: drawn.style} : drawn),
	'needless-guess': marked('yellow', '!'),
	fact: marked('yellow', '()'),
	'shown-safe': marked('green', '><'),
	'shown-mine': marked('red', '><'),
	'shown-doubtful': marked('yellow', '><'),
};

export function tileLook(brush: Brush, tile: TileView, shade: Shade): Tile {
	let drawn = stateLooks[tile.state](brush, tile, shade);
	for (const role of tile.roles) drawn = roleLooks[role](drawn, brush, tile);
	return drawn;
}

const widestWave = 40;

/** The look of a tile as the ripple passes over it, which hides any pointer; none where it does not. */
export function waveLook(
	brush: Brush,
	{wave, board}: TileWindow,
	x: number,
	y: number,
	tile: TileView,
): Tile | undefined {
	if (!wave || x < 0 || y < 0 || x >= board.width || y >= board.height) return undefined;
	const radius = wave.progress * Math.min(widestWave, Math.hypot(board.width, board.height));
	if (Math.abs(Math.hypot(x - wave.from[0], y - wave.from[1]) - radius) >= 1) return undefined;
	const roles = tile.roles.filter(role => role !== 'fact' && !role.startsWith('shown-'));
	const {theme, hasColour} = brush.look;
	return {
		...tileLook(brush, {...tile, roles}, 0),
		style: patchStyle(theme, wave.isWin ? 'green' : 'red', hasColour ? bold : inverse),
	};
}
