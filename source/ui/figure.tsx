import type {ReactNode} from 'react';
import type {Pen} from '../terminal/surface.js';
import {Painting} from './canvas.js';
import {useLook} from './look.js';
import {paintCaption} from './pictures/gallery.js';
import {type Picture, paintPicture} from './pictures/picture.js';

type Props = {readonly picture: Picture; readonly caption?: readonly string[] | undefined};

export function Figure({picture, caption}: Props): ReactNode {
	const look = useLook();
	const paint = (pen: Pen): void => {
		paintPicture(pen, picture, [0, 0], look, look.theme.paper);
		if (caption) paintCaption(pen, picture, caption, look);
	};
	return <Painting of={() => picture} width={picture.width} height={picture.height} paint={paint} />;
}
