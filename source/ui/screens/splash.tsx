import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {AppState} from '../../app/app-state.js';
import {splashFrame} from '../../app/timing.js';
import {fromRows} from '../../app/views/breakpoints.js';
import {paragraphs} from '../../app/words.js';
import type {Pen} from '../../terminal/surface.js';
import {Canvas} from '../canvas.js';
import {Lines} from '../lines.js';
import {logoFor} from '../logo.js';
import {textWidth, useLook} from '../look.js';
import {PictureBox} from '../picture-box.js';
import {type Picture, paintPicture} from '../pictures/picture.js';
import {titleScene} from '../pictures/title.js';

const motto = 'Minedelve: sweep above, delve below';

export const story = [
	'The war ended a hundred years ago. Nobody told the mines.',
	'They lie under the fields still, and in the halls below, where the last sapper hid an amulet and chalked a number on every stone.',
	'You are a rogue with a lamp, a bundle of flags, and a head for counting.',
];

const invitation = 'Press any key, or tap';

/** The flame's strengths, in turn. */
const flickers = [1, 1, 2, 1, 0, 1, 1, 2, 2, 1, 0];

export function SplashScreen(): ReactNode {
	const look = useLook();
	const {columns, rows, theme} = look;
	const width = textWidth(look);
	const words = paragraphs(
		(rows < fromRows.tall ? story.slice(0, 1) : story).map(text => ({text})),
		width,
	);
	const [logo, scenes] = useMemo(() => {
		const name = logoFor({width: columns, height: rows >= fromRows.tallest ? 7 : 5}, look);
		const room = {width: columns, height: rows - (name?.height ?? 0) - words.length - (rows >= fromRows.usual ? 6 : 5)};
		return [name, [0, 0.5, 1].flatMap(flicker => titleScene(room, look, flicker) ?? [])] as const;
	}, [look, columns, rows, words.length]);
	const paintScene = (pen: Pen, state: AppState): void => {
		const frame = splashFrame(state);
		paintPicture(pen, scenes[flickers[frame % flickers.length] ?? 1] as Picture, [0, 0], look, theme.paper);
	};
	return (
		<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
			{logo && <PictureBox picture={logo} />}
			<Lines lines={[[{text: motto, tone: 'grey'}]]} centred />
			{scenes[0] && <Canvas width={scenes[0].width} height={scenes[0].height} paint={paintScene} />}
			<Lines lines={[[], ...words, [], [{text: invitation, tone: 'yellow', strong: true}], []]} centred />
		</Box>
	);
}
