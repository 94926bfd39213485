import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Canvas} from '../components/canvas.js';
import {Lines} from '../components/lines.js';
import {logoScaleFor, logoSize, paintLogo} from '../components/logo.js';
import {useLook} from '../components/look.js';
import type {AppState} from '../state/app-state.js';
import {splashFrameTime} from '../state/timing.js';
import {paragraphs} from '../state/words.js';
import {bold, type Pen, styleOf} from '../terminal/surface.js';
import {invitation, motto, story} from '../views/splash.js';

const blinkTime = 600;

export function SplashScreen(): ReactNode {
	const look = useLook();
	const {columns, rows, theme} = look;
	const scale = logoScaleFor({width: columns, height: rows - 14}, look);
	const timeOf = ({settings, now}: AppState): number => (settings.animations ? now : 0);
	const paintInvitation = (pen: Pen, state: AppState): void => {
		// The words stay legible all through the blink.
		const isLit = Math.floor(timeOf(state) / blinkTime) % 2 === 0;
		pen(
			0,
			0,
			isLit ? `> ${invitation} <` : `  ${invitation}`,
			isLit ? styleOf(theme.tones.yellow, 0, bold) : styleOf(theme.tones.grey),
		);
	};
	return (
		<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" rowGap={1}>
			{scale && (
				<Canvas
					{...logoSize(scale)}
					paint={(pen, state) => paintLogo(pen, scale, look, Math.floor(timeOf(state) / splashFrameTime))}
				/>
			)}
			<Lines lines={[[{text: motto, tone: 'cyan'}]]} centred />
			<Lines
				lines={paragraphs(
					story.map(text => ({text})),
					Math.min(72, columns - 2),
				)}
				centred
			/>
			<Canvas width={invitation.length + 4} height={1} paint={paintInvitation} />
		</Box>
	);
}
