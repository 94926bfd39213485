import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {AppState} from '../state/app-state.js';
import {promptOf} from '../state/stack.js';
import {flowed, type Line, paragraphs, plainText, type Span} from '../state/words.js';
import {bold, type Pen} from '../terminal/surface.js';
import {footerHints} from '../views/footer.js';
import {faceOf} from '../views/play/face.js';
import {noticeSpans, spokenSpans} from '../views/speech.js';
import {Canvas} from './canvas.js';
import type {BarContent} from './hud.js';
import {Lines, Spans} from './lines.js';
import {useLook} from './look.js';
import {Prompt} from './prompt.js';
import {useStage} from './stage.js';
import {patchStyle} from './themes/theme.js';
import {useSelect} from './use-select.js';

export const faceWidth = 4;

/** The face in the title, which watches the game and starts a new one when it is pressed. */
function Face(): ReactNode {
	const {store} = useStage();
	const {theme} = useLook();
	const paint = (pen: Pen, state: AppState): void =>
		pen(0, 0, ` ${faceOf(state) ?? ''} `, patchStyle(theme, 'accent', bold));
	return <Canvas width={faceWidth} height={1} paint={paint} onPress={() => store.dispatch({type: 'renew'})} />;
}

type BarProps = BarContent & {readonly width: number; readonly hasFace?: boolean};

/** The strip across the top of every screen: a title, or the HUD. */
export function Bar({left = [], centre = [], right = [], width, hasFace}: BarProps): ReactNode {
	const {columns} = useLook();
	const [leftLength = 0, centreLength = 0, rightLength = 0] = [left, centre, right].map(line => plainText(line).length);
	const spare = width - leftLength - centreLength - rightLength;
	const shown = spare < 1 && leftLength > 0 ? [] : centre;
	const face = hasFace && spare >= faceWidth + 3 ? faceWidth + 1 : 0;
	const gaps = Math.max(0, width - leftLength - face - plainText(shown).length - rightLength);
	const before = Math.max(
		Math.sign(leftLength),
		Math.min(gaps - 1, Math.floor((width - face - centreLength) / 2) - leftLength),
	);
	const gap = (length: number): Span => ({text: ' '.repeat(Math.max(0, length))});
	return (
		<Box width={columns} justifyContent="center" flexShrink={0}>
			{face > 0 && <Spans line={[...left, gap(before)]} />}
			{face > 0 && <Face />}
			<Spans line={[...(face > 0 ? [gap(1)] : [...left, gap(before)]), ...shown, gap(gaps - before), ...right]} />
		</Box>
	);
}

function titleLine(title: string): Line {
	return [{text: title, tone: 'yellow', strong: true}];
}

function hintLine(hint: string): Line {
	const [, keys = '', meaning = ''] = /^(\S(?: \S(?= ))?\S*)(.*)$/.exec(hint) ?? [];
	return [{text: keys}, {text: meaning, tone: 'grey'}];
}

/** As many hints of the key table as fit. The last two, help and the way out, are never dropped. */
export function Footer(): ReactNode {
	const {columns} = useLook();
	const hints = useSelect(footerHints).map(hintLine);
	while (hints.length > 2 && flowed(hints, columns).length > 1) hints.splice(-3, 1);
	return <Lines lines={flowed(hints, columns)} height={1} centred />;
}

export function spokenLines(state: AppState, width: number): Line[] {
	return paragraphs(spokenSpans(state), width);
}

/** For screens whose messages have a place of their own. */
export function useNotice(): Line[] {
	const {columns, rows} = useLook();
	return paragraphs(useSelect(noticeSpans), columns - 2).slice(0, Math.floor(rows / 3));
}

type SpeechProps = {readonly lines: readonly Line[]; readonly height: number; readonly centred?: boolean};

/** The lines of messages, which give way to the prompt while it is open. */
export function Speech({lines, height, centred = true}: SpeechProps): ReactNode {
	const hasPrompt = useSelect(state => promptOf(state) !== undefined);
	return hasPrompt ? <Prompt height={height} /> : <Lines lines={lines} height={height} centred={centred} />;
}

type Props = {
	readonly title?: string | undefined;
	readonly status?: Line | undefined;
	readonly children: ReactNode;
};

/** A title and a body in the middle of the screen, and the footer. */
export function Frame({title, status, children}: Props): ReactNode {
	const {columns, rows, hasFooter} = useLook();
	return (
		<>
			<Box
				flexDirection="column"
				width={columns}
				height={rows - Number(hasFooter)}
				flexShrink={0}
				alignItems="center"
				justifyContent="center"
			>
				{title !== undefined && (
					<Bar
						{...(status ? {left: titleLine(title), right: status} : {centre: titleLine(title)})}
						width={Math.min(columns - (columns > 44 ? 2 : 0), 98)}
					/>
				)}
				{title !== undefined && <Box height={1} flexShrink={1} />}
				<Box flexDirection="column" alignItems="center" flexShrink={0}>
					{children}
				</Box>
			</Box>
			{hasFooter && <Footer />}
		</>
	);
}
