import {iconSize, portraitSize} from '../../app/views/picture-sizes.js';
import type {FightView} from '../../app/views/play/fight.js';
import type {Place} from '../../app/views/play/play-view.js';
import type {Size} from '../../board/grid.js';
import {black, type Colour, luminance, mixed, white} from '../../terminal/colours.js';
import type {Pen} from '../../terminal/surface.js';
import {groundOf, mounted, nightIn} from '../cards/well.js';
import type {Look} from '../look.js';
import {paints} from '../pictures/art.js';
import {fittedPicture} from '../pictures/gallery.js';
import {numeralRows} from '../pictures/numerals.js';
import {type Picture, paintPicture, petrified} from '../pictures/picture.js';
import type {Pose} from './pose.js';

export type Portrait = Pick<FightView, 'picture' | 'hasFallen'> & {
	readonly pose: Omit<Pose, 'health' | 'draining'>;
	readonly place: Place | undefined;
};

/** Where the whole foe does not fit, its head does. */
function figureIn(id: string, room: Size): Picture | undefined {
	const whole = fittedPicture(id, room);
	const cropped = whole ? undefined : (fittedPicture(id, portraitSize) ?? fittedPicture(id, iconSize));
	if (!cropped) return whole;
	return {...cropped, height: Math.min(room.height, cropped.height)};
}

function posed(figure: Picture, {hasFallen, pose: {shift, flash, rage, stone}}: Portrait): Picture {
	const statue = petrified(figure);
	const colourAt = (x: number, y: number): Colour | undefined => {
		const [fromX, fromY] = [x - shift[0], y - shift[1]];
		const own = y < 2 * figure.height ? figure.colourAt(fromX, fromY) : undefined;
		if (own === undefined) return undefined;
		const still = hasFallen ? mixed(own, statue.colourAt(fromX, fromY) ?? own, stone) : own;
		return mixed(mixed(still, white, flash), paints.r ?? own, luminance(own) > 0.02 ? 0.55 * rage : 0);
	};
	return {...figure, colourAt};
}

/** The damage in large figures with a dark edge, in front of a picture. */
function wounded(scene: Picture, {text, rise}: NonNullable<Pose['wound']>): Picture {
	const rows = numeralRows(text);
	const left = (scene.width - (rows[0]?.length ?? 0)) >> 1;
	const top = Math.round((1 - rise) * (scene.height - 3));
	const isInk = (x: number, y: number): boolean => (y & 1 ? '▄█' : '▀█').includes(rows[y >> 1]?.[x] ?? ' ');
	const colourAt = (x: number, y: number): Colour | undefined => {
		const [atX, atY] = [x - left, y - top];
		if (isInk(atX, atY)) return paints.y;
		const isEdge = [-1, 0, 1].some(across => [-1, 0, 1].some(down => isInk(atX + across, atY + down)));
		return isEdge ? black : scene.colourAt(x, y);
	};
	return {...scene, colourAt};
}

/** The foe in an archway of its biome. */
export function paintPortrait(pen: Pen, portrait: Portrait, size: Size, look: Look): void {
	const {picture, place, pose} = portrait;
	const figure = figureIn(picture, size);
	const paper = nightIn(look) ?? look.theme.panel;
	const ground = groundOf({biome: place, glow: 'red'}, size, figure?.width ?? portraitSize.width, look, paper);
	const scene = mounted(figure && posed(figure, portrait), size, ground);
	paintPicture(pen, pose.wound && pose.flash < 0.5 ? wounded(scene, pose.wound) : scene, [0, 0], look, paper);
}
