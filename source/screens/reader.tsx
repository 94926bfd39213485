'use lazy';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ButtonRow} from '../components/button.js';
import {Figure} from '../components/figure.js';
import {Frame} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {useLook} from '../components/look.js';
import {endings} from '../components/pictures/endings.js';
import {fittedPicture} from '../components/pictures/gallery.js';
import {useStage, useTarget} from '../components/stage.js';
import {useSelect} from '../components/use-select.js';
import {readingOf} from '../state/reader/reading.js';
import {type Line, paragraphs} from '../state/words.js';
import {pagePicture, readerView} from '../views/pages/reader.js';
import {spokenSpans} from '../views/speech.js';

const widestPage = 78;
/** The title, the two scroll marks and the message. */
const rowsOfChrome = 4;

function scrollMark(arrow: string, hidden: number): Line {
	return hidden > 0 ? [{text: `${arrow} ${hidden} more ${arrow}`, tone: 'grey'}] : [];
}

/** Any page of text. A tap on the upper or lower half scrolls that way. */
export function ReaderScreen(): ReactNode {
	const {store} = useStage();
	const {columns, rows, targetRows, hasFooter} = useLook();
	const body = rows - rowsOfChrome - targetRows - Number(hasFooter);
	const isBeside = columns >= 72;
	// A picture above the text gives way to it once it is scrolled.
	const shown = useSelect(state => (isBeside || !readingOf(state).scrolls?.length ? pagePicture(state) : undefined));
	// Where only a phone's few rows are left, a tombstone is worth them and a portrait is not.
	const room = isBeside
		? {width: columns - 46, height: body}
		: {width: columns, height: body - (shown && shown.id in endings ? 5 : 14)};
	const picture = shown && fittedPicture(shown.id, room, isBeside ? 2 : 1);
	const width = Math.min(widestPage, columns - 2 - (picture && isBeside ? picture.width + 2 : 0));
	const fullHeight = Math.max(1, body - (picture && !isBeside ? picture.height : 0));
	const speech = paragraphs(useSelect(spokenSpans), width).slice(0, Math.ceil(fullHeight / 2));
	const height = fullHeight - Math.max(0, speech.length - 1);
	const view = useSelect(state => readerView(state, {width, height, fullHeight}));
	const scroll = (by: number): void => store.dispatch({type: 'scroll', lines: by});
	const box = useTarget({
		onPress: (_, y) => scroll((y > height / 2 ? 1 : -1) * (height - 1)),
		onWheel: (_, dy) => scroll(dy * 2),
	});
	if (!view) return undefined;
	const {title, lines, above, below, textWidth, buttons} = view;
	return (
		<Frame title={title}>
			<Box ref={box} flexDirection={isBeside ? 'row' : 'column'} alignItems="center" columnGap={2} flexShrink={0}>
				{picture && <Figure picture={picture} caption={shown?.caption} />}
				<Box flexDirection="column" alignItems="center" width={picture && isBeside ? textWidth : width} flexShrink={0}>
					<Lines lines={[scrollMark('▲', above)]} />
					<Box
						width={textWidth}
						height={above + below > 0 ? height : Math.min(height, Math.max(lines.length, 20))}
						flexDirection="column"
						justifyContent="center"
					>
						<Lines lines={lines} />
					</Box>
					<Lines lines={[scrollMark('▼', below)]} />
				</Box>
			</Box>
			<Lines lines={speech} height={Math.max(1, speech.length)} centred />
			<ButtonRow buttons={buttons} width={Math.min(columns - (columns > 44 ? 2 : 0), buttons.length * 20, 98)} />
		</Frame>
	);
}
