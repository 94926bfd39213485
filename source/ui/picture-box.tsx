import type {ReactNode} from 'react';
import {Painting} from './canvas.js';
import {useLook} from './look.js';
import {pictured} from './painted.js';
import type {Picture} from './pictures/picture.js';

export function PictureBox({picture}: {readonly picture: Picture}): ReactNode {
	const look = useLook();
	const {width, height, paint} = pictured(picture, look, look.theme.paper);
	return <Painting of={() => picture} {...{width, height, paint}} />;
}
