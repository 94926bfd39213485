import {colourSigns} from '../../app/room/colour-signs.js';
import type {TileWindow} from '../../app/views/play/board-view.js';
import {isUnsettledTile, type Role, type TileState, type TileView} from '../../app/views/play/tile.js';
import type {PencilColour} from '../../room/play.js';
import {doubtPercent, isUnderHalf, roundedChance} from '../../solver/sums/odds/rounding.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {bold, inkOf, paperOf, type Style, styleOf, underline} from '../../terminal/surface.js';
import {type Look, litStyle} from '../look.js';
import {type PatchName, patchStyle} from '../themes/theme.js';
import {type Ground, legibleStyle} from './ground.js';

/** One cell of a board as it is drawn. */
export type TileLook = {
	readonly text: string;
	readonly style: Style;
	/** A character for each side of the text, or one for its left, so that a mark does not rest on colour. */
	readonly brackets?: string | undefined;
	/** The colour of the rest of the tile, where only its text is highlighted. */
	readonly around?: Colour | undefined;
	/** It is filled with the glyphs of a wall, or strewn with those of a floor. */
	readonly texture?: 'wall' | 'floor' | undefined;
};

/** What a tile's look depends on, besides the tile and its ground. */
export type Brush = {readonly look: Look; readonly setting: TileWindow['setting']; readonly cellWidth: number};

function patch({look}: Brush, text: string, name: PatchName, brackets?: string): TileLook {
	return {text, style: patchStyle(look.theme, name), brackets};
}

function written({look}: Brush, text: string, ink: Colour, paper: Colour, brackets?: string): TileLook {
	return {text, style: legibleStyle(look.theme, ink, paper, bold), brackets};
}

/** The dot is there for those who cannot go by the colour, so it is faint where the colours are many. */
function hiddenTile({look: {theme, depth, ascii}, setting}: Brush, {hidden}: Ground): TileLook {
	const text = ascii ? '.' : depth > 0 ? '·' : '■';
	// One ink for both shades of a chequerboard halves the bytes of a frame.
	const stone = setting === 'field' ? theme.hidden[1] : hidden;
	return {text, style: styleOf(mixed(stone, theme.tones.white, theme.leastContrast > 5 ? 0.8 : 0.3), hidden)};
}

function openTile(brush: Brush, {text, value}: TileView, {open}: Ground): TileLook {
	const {tones, numbers} = brush.look.theme;
	if (value === 0) return {...written(brush, ' ', tones.grey, open), texture: 'floor'};
	return written(brush, text, value === undefined ? tones.white : (numbers[(value - 1) % numbers.length] ?? 0), open);
}

/** A total on a wall; or a guardian or a chest, which sits on rock. */
function wallTile(brush: Brush, {text, state}: TileView, {wall}: Ground): TileLook {
	const {tones} = brush.look.theme;
	if (text === '') return {...written(brush, '', tones.white, wall), texture: 'wall'};
	return written(brush, text, state === 'wall' ? tones.white : text === '$' ? tones.yellow : tones.red, wall);
}

function doorTile(brush: Brush, text: string, {wall}: Ground, brackets?: string): TileLook {
	const {tones, patches} = brush.look.theme;
	return written(brush, text, tones.yellow, mixed(wall, patches.accent[1], 0.22), brackets);
}

const stateLooks: Record<TileState, (brush: Brush, tile: TileView, ground: Ground) => TileLook> = {
	hidden: (brush, _, ground) => hiddenTile(brush, ground),
	veiled: (brush, _, ground) => ({...hiddenTile(brush, ground), text: ' '}),
	question: (brush, _, {hidden}) => written(brush, '?', brush.look.theme.tones.yellow, hidden),
	flag: (brush, {text}) => patch(brush, `F${text}`, 'red'),
	proven: (brush, {text}, {hidden}) => {
		if (brush.look.depth <= 256) return patch(brush, text || '^', 'red');
		const [ink, paper] = brush.look.theme.patches.red;
		return written(brush, text || '^', ink, mixed(mixed(hidden, brush.look.theme.paper, 0.5), paper, 0.6));
	},
	open: openTile,
	fog: (brush, _, {open}) => written(brush, '~', brush.look.theme.tones.grey, open),
	blown: ({look}, {text}) => ({text: text || '*', style: litStyle(look, 'red'), brackets: '!!'}),
	rock: wallTile,
	wall: wallTile,
	door: (brush, {text}, ground) => doorTile(brush, text || '+', ground, text && '++'),
	doorway: (brush, {text}, ground) => doorTile(brush, text || "'", ground, '[]'),
};

/** Never a bare digit, so that odds cannot be taken for a clue where there is no colour. */
function oddsText({chance = 0}: TileView, {cellWidth}: Brush): string {
	if (chance === 0) return 'S';
	if (chance === 1) return 'M';
	if (cellWidth < 3) return `.${Math.min(9, roundedChance(chance, 10))}`;
	return `${doubtPercent(chance)}%`;
}

function oddsPatch({chance = 0}: TileView): PatchName {
	return chance === 0 ? 'green' : chance === 1 ? 'red' : isUnderHalf(chance) ? 'magenta' : 'yellow';
}

type Touch = (drawn: TileLook, brush: Brush, tile: TileView, ground: Ground) => TileLook;

function marked(name: PatchName, brackets: string): Touch {
	return ({text}, brush) => patch(brush, text || ' ', name, brackets);
}

function replaced(text: string, name: PatchName): Touch {
	return (_, brush) => patch(brush, text, name);
}

/** New text in a tone, on the tile's own colour. */
function noted(text: string | undefined, tone: keyof Look['theme']['tones']): Touch {
	return (drawn, brush) =>
		written(brush, text ?? drawn.text, brush.look.theme.tones[tone], paperOf(drawn.style), drawn.brackets);
}

/** The tile's own text, on its colour moved towards another. */
export function tinted(drawn: TileLook, {look}: Brush, colour: Colour, share: number): TileLook {
	const paper = mixed(paperOf(drawn.style), colour, share);
	// The dot of a hidden tile stays faint.
	if (drawn.text === '·') return {...drawn, style: styleOf(mixed(inkOf(drawn.style), colour, share), paper)};
	return {...drawn, style: legibleStyle(look.theme, inkOf(drawn.style), paper, drawn.style & (bold | underline))};
}

const underlined = (drawn: TileLook): TileLook => ({...drawn, style: drawn.style | underline});
const isBlank = ({text}: TileLook): boolean => '.·■'.includes(text);

/** A foe's mark: a wash of colour, with its sign on a hidden tile, or on both sides of a clue. */
function zoned(tone: keyof Look['theme']['tones'], sign: string): Touch {
	return (drawn, brush, tile) => {
		const {tones, paper} = brush.look.theme;
		const washed = brush.look.depth > 16 ? tinted(drawn, brush, mixed(tones[tone], paper, 0.55), 0.8) : drawn;
		if (!isUnsettledTile(tile)) return {...washed, brackets: sign + sign};
		return written(brush, tile.text || sign, mixed(tones[tone], tones.white, 0.6), paperOf(washed.style));
	};
}

/** A wash of the colour, and its sign beside those that the tile has already. */
function coloured(colour: PencilColour): Touch {
	return (drawn, brush) => {
		const {tones} = brush.look.theme;
		const paper = paperOf((brush.look.depth > 16 ? tinted(drawn, brush, tones[colour], 0.6) : drawn).style);
		const text = `${isBlank(drawn) ? '' : drawn.text.replace('?', '')}${colourSigns[colour]}`.slice(-brush.cellWidth);
		return written(brush, text, mixed(tones[colour], tones.white, 0.35), paper, drawn.brackets);
	};
}

/** Each role changes what has been drawn so far. */
const roleLooks: Record<Role, Touch> = {
	dark: (drawn, brush) => tinted(drawn, brush, 0x141a30, 0.4),
	light: (drawn, brush, tile) =>
		tile.state === 'open' || isUnsettledTile(tile)
			? tinted(drawn, brush, 0xfff4dc, tile.state === 'open' ? 0.08 : 0.3)
			: drawn,
	joined: (_, brush, __, {wall}) => written(brush, '~', brush.look.theme.tones.cyan, wall),
	'over-door': ({text}, brush, _, ground) => underlined(doorTile(brush, text, ground)),
	rune: (drawn, brush, tile) => (isUnsettledTile(tile) ? patch(brush, '&', 'magenta') : {...drawn, brackets: '&'}),
	stairs: replaced('>', 'accent'),
	slain: (drawn, _, {value}) => (value === 0 ? {...drawn, text: '%'} : drawn),
	visited: noted(undefined, 'grey'),
	fresh: (drawn, brush, tile) =>
		brush.look.depth > 256
			? tinted(drawn, brush, brush.look.theme.patches.bright[1], tile.state === 'open' ? 0.13 : 0.08)
			: {...drawn, brackets: drawn.brackets ?? "'"},
	trail: (drawn, brush) =>
		brush.look.depth > 16
			? tinted(drawn, brush, brush.look.theme.tones.cyan, 0.3)
			: {...drawn, brackets: drawn.brackets ?? "'"},
	pointer: (drawn, brush) => ({...tinted(drawn, brush, brush.look.theme.tones.cyan, 0.7), brackets: '{}'}),
	weak: zoned('yellow', '*'),
	guarded: zoned('magenta', '-'),
	parry: zoned('cyan', '!'),
	threatened: ({text}, brush) => patch(brush, text, 'magenta', '{}'),
	upcoming: (drawn, brush, tile, ground) =>
		isUnsettledTile(tile) ? noted('+', 'white')(drawn, brush, tile, ground) : {...drawn, brackets: '++'},
	'pencil-safe': noted('s?', 'green'),
	'pencil-trap': noted('t?', 'red'),
	'pencil-yellow': coloured('yellow'),
	'pencil-cyan': coloured('cyan'),
	'pencil-magenta': coloured('magenta'),
	// One proof may settle half a room, which should not outshine the clues.
	safe: (drawn, brush) => {
		const [ink, paper] = brush.look.theme.patches.green;
		return brush.look.depth > 256 && brush.setting === 'dungeon'
			? written(brush, 'S', ink, mixed(paperOf(drawn.style), paper, 0.6))
			: patch(brush, 'S', 'green');
	},
	spent: (...all) => {
		const drawn = noted(undefined, 'grey')(...all);
		return {...drawn, style: drawn.style & ~bold};
	},
	trusted: underlined,
	suspect: ({text}, brush) => patch(brush, `${text}?`, 'magenta'),
	'false-clue': ({text}, brush) => patch(brush, `${text}!`, 'magenta'),
	mine: (_, brush, {text}, {open}) => {
		const {tones, patches} = brush.look.theme;
		return written(brush, text || '*', tones.red, mixed(open, patches.red[1], 0.2));
	},
	wrong: replaced('X', 'yellow'),
	// A room that is done should look at rest, and not be a blaze of green.
	found: (_, brush, tile, ground) =>
		brush.setting === 'field'
			? patch(brush, 'F', 'green')
			: written(
					brush,
					tile.text || (tile.state === 'proven' ? '^' : 'F'),
					brush.look.theme.tones.green,
					mixed(mixed(ground.hidden, ground.open, 0.45), brush.look.theme.patches.green[1], 0.3),
				),
	counted: (drawn, ...rest) => (isBlank(drawn) ? noted('?', 'white')(drawn, ...rest) : underlined(drawn)),
	'counted-afar': (drawn, brush, ...rest) =>
		isBlank(drawn) ? noted('?', 'yellow')(drawn, brush, ...rest) : underlined(drawn),
	aimable: (drawn, brush) =>
		brush.look.depth > 256 ? tinted(drawn, brush, brush.look.theme.patches.magenta[1], 0.5) : {...drawn, brackets: '>'},
	aimed: marked('magenta', '{}'),
	pressed: (_, brush, __, {open}) => written(brush, ' ', brush.look.theme.tones.grey, open),
	odds: (_, brush, tile) => patch(brush, oddsText(tile, brush), oddsPatch(tile)),
	// These all have the same chance, and on narrow cells it would only be noise.
	'far-odds': (drawn, brush, tile, ground) =>
		brush.cellWidth > 3 ? noted(oddsText(tile, brush), 'white')(drawn, brush, tile, ground) : drawn,
	'needless-guess': marked('yellow', '!'),
	// There may be many, so they glow where there are the colours for it, and leave the eye to what they prove.
	fact: (drawn, brush, tile, ground) => {
		const {theme, depth} = brush.look;
		if (depth <= 256) return marked('yellow', '()')(drawn, brush, tile, ground);
		const paper = mixed(paperOf(drawn.style), theme.patches.yellow[1], 0.42);
		return written(brush, drawn.text || ' ', theme.tones.white, paper, '()');
	},
	'shown-safe': marked('green', '><'),
	'shown-mine': marked('red', '><'),
	'shown-doubtful': marked('yellow', '><'),
};

export function tileLook(brush: Brush, tile: TileView, ground: Ground): TileLook {
	let drawn = stateLooks[tile.state](brush, tile, ground);
	for (const role of tile.roles) drawn = roleLooks[role](drawn, brush, tile, ground);
	// Only where a trap may lie does the shade count. Its colon stays inside a pair of brackets.
	if (!tile.roles.includes('dark') || tile.state === 'open' || tile.state === 'fog') return drawn;
	if (drawn.brackets?.length === 2) return {...drawn, text: `${isBlank(drawn) ? '' : drawn.text}:`};
	return {...drawn, brackets: `${drawn.brackets ?? ' '}:`};
}
