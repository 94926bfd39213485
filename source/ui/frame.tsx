import {Box, type DOMElement} from 'ink';
import {type ReactNode, useRef} from 'react';
import type {AppState} from '../app/app-state.js';
import {promptOf} from '../app/stack.js';
import {fromColumns, fromRows} from '../app/views/breakpoints.js';
import {footerHints} from '../app/views/footer.js';
import {noticeSpans, spokenSpans} from '../app/views/speech.js';
import {flowed, type Line, paragraphs} from '../app/words.js';
import type {Size} from '../board/grid.js';
import {Backdrop} from './backdrop.js';
import {Lines, Spans} from './lines.js';
import {type Look, useLook} from './look.js';
import {Prompt} from './prompt.js';
import {useSelect} from './use-select.js';
import {lengthOf} from './writing.js';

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

function rowsAtEnds({columns, rows}: Look): number {
	return rows >= fromRows.taller ? 7 : rows >= fromRows.tall ? 3 : Number(columns >= fromColumns.largePhone);
}

/** What a screen may fill under its title, if the slab's edge is to show and, in a large terminal, the wall. */
export function frameRoom(look: Look): Size {
	const {columns, rows, hasFooter} = look;
	const {phone, largePhone, wide, widest} = fromColumns;
	const sides = columns >= widest ? 28 : columns >= wide ? 10 : columns >= largePhone ? 4 : columns >= phone ? 2 : 0;
	const ends = rowsAtEnds(look);
	return {width: Math.min(132, columns - sides), height: Math.min(40, rows - Number(hasFooter) - 1 - ends)};
}

/** The rows under the title, if the slab's edge and the wall are given up. */
export function fullRows({rows, hasFooter}: Look): number {
	return rows - Number(hasFooter) - 1;
}

type Props = {readonly title: string; readonly status?: Line | undefined; readonly children: ReactNode};

/** A body on a slab in the middle of the screen, with its title in the slab's upper edge; and the footer. */
export function Frame({title, status, children}: Props): ReactNode {
	const look = useLook();
	const {columns, rows, hasFooter} = look;
	const content = useRef<DOMElement>(null);
	const body = useRef<DOMElement>(null);
	const height = rows - Number(hasFooter);
	return (
		<>
			<Box
				flexDirection="column"
				width={columns}
				height={height}
				flexShrink={0}
				alignItems="center"
				justifyContent="center"
			>
				<Box ref={content} flexDirection="column" minWidth={Math.min(columns, 38)}>
					<Box
						height={1}
						flexShrink={0}
						paddingX={Number(title.length + lengthOf(status ?? []) + 3 <= columns)}
						columnGap={1}
						justifyContent={status ? 'space-between' : 'center'}
					>
						<Spans line={[{text: title, tone: 'yellow', strong: true}]} />
						{status && <Spans line={status} />}
					</Box>
					{/* Where rows are short this gap goes first. Then the row of the lower edge runs off the screen. */}
					<Box height={1} flexShrink={1} />
					<Box ref={body} flexDirection="column" alignItems="center" flexShrink={0}>
						{children}
					</Box>
					<Box height={Number(columns >= fromColumns.phone && rowsAtEnds(look) > 0)} flexShrink={0} />
				</Box>
			</Box>
			<Backdrop {...{content, body}} />
			{hasFooter && <Footer />}
		</>
	);
}
