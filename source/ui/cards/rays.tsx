import type {BoxProps} from 'ink';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {iconSize} from '../../app/views/picture-sizes.js';
import type {Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import type {Pen} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import {type Picture, paintPicture} from '../pictures/picture.js';
import {hasFineShades, lightOf, mounted, nightIn} from './well.js';

type Radiance = Pick<Dialog, 'rays' | 'holding'> & {readonly picture: Picture};

const rayCount = 12;
/** Few, so that neighbours share a style. */
const lightSteps = 12;

/** What the hero holds, to the left and the right of the picture by turns, as far as it fits. */
function hoardAround({picture, holding}: Radiance, {width, height}: Size): Picture['colourAt'] {
	const step = iconSize.width + 3;
	const columns = Math.floor((width - picture.width - 2) / 2 / step);
	const pieces = (holding?.items ?? []).slice(0, 2 * columns).map(({picture: id}, index) => {
		const out = picture.width / 2 + 3 + (index >> 1) * step;
		const left = Math.round(index % 2 === 0 ? width / 2 - out - iconSize.width : width / 2 + out);
		return {left, top: Math.max(0, height - 2 - 3 * (index >> 1)), icon: fittedPicture(id, iconSize)};
	});
	return (x, y) => pieces.map(({left, top, icon}) => icon?.colourAt(x - left, y - top)).find(Boolean);
}

function paintRadiant(pen: Pen, setting: Radiance, size: Size, look: Look): void {
	const {picture, rays} = setting;
	const night = nightIn(look);
	const paper = night ?? look.theme.paper;
	const hoardAt = hoardAround(setting, size);
	const rayAt = (x: number, y: number): Colour | undefined => {
		if (!rays || !hasFineShades(look)) return undefined;
		const [across, down] = [x + 0.5 - size.width / 2, y + 0.5 - size.height];
		const near = Math.max(0, 1 - ((2 * across) / size.width) ** 2) * Math.max(0, 1 - (down / size.height) ** 4);
		const ray = Math.cos(rayCount * Math.atan2(down, across / 1.5)) > 0 ? 1 : 0.4;
		const light = Math.round(near ** 1.5 * ray * lightSteps) / lightSteps;
		return light > 0 ? mixed(paper, lightOf(rays, look), 0.3 * light) : undefined;
	};
	const whole = mounted(picture, size, (x, y) => hoardAt(x, y) ?? rayAt(x, y) ?? night);
	paintPicture(pen, whole, [0, 0], look, paper);
}

/** A picture in the middle of a box, with rays behind it. They fade out before the edges. */
export function Radiant({picture, rays, holding, ...style}: Radiance & BoxProps): ReactNode {
	return <Painting {...style} of={() => ({picture, rays, holding})} paint={paintRadiant} />;
}
