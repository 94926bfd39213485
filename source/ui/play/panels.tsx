import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {PanelPart, PlayView} from '../../app/views/play/play-view.js';
import type {Line, Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import {foeRowsIn} from '../fight/foe-panel.js';
import type {Look} from '../look.js';
import {paintPanel, written} from '../painted.js';
import {shifted} from '../strokes.js';
import {noteLines} from './notes.js';
import {SidePanel} from './side-panel.js';

type Props = {readonly view: PlayView; readonly width: number; readonly onPress: () => void};

const partsOf = ({panel = [], asides = []}: PlayView): PanelPart[] => [...panel, ...asides];

/** What is the player's own. */
export function LeftPanel({view, ...props}: Props): ReactNode {
	return (
		<SidePanel {...props} marginRight={1} content={{parts: partsOf(view).filter(({isOwn}) => isOwn), isLeft: true}} />
	);
}

type RightProps = Props & {
	readonly height: number;
	readonly hasLeft: boolean;
	/** What had no room under the board. */
	readonly aside: readonly Span[];
	readonly foeAt: (width: number, height: number) => ReactNode;
};

const leastRest = 4;

function paintRules(pen: Pen, lines: readonly Line[], size: Size, look: Look): void {
	paintPanel(pen, size, look);
	written(lines, size.width - 2, look).paint(shifted(pen, 1, 0));
}

/** The foe, if there is one, over the rule and all else that no left panel shows. */
export function RightPanel({view, width, height, hasLeft, aside, foeAt, onPress}: RightProps): ReactNode {
	const {fight, notes, monsters, place} = view;
	const parts = partsOf(view).filter(({isOwn}) => !(isOwn && hasLeft));
	if (!fight)
		return <SidePanel {...{width, onPress}} marginLeft={1} content={{parts, notes, monsters, place, speech: aside}} />;
	// Under a foe the rules always have their rows, and the rest comes where there are some to spare.
	const live = notes.filter(({instead}) => !instead);
	const gists = live.map(note => (note.briefs ? {sentences: note.briefs.slice(0, 1)} : note));
	const wordings = [live, gists].map(each => each.flatMap(note => noteLines(note, width - 2)));
	const rules =
		wordings.find(lines => lines.length <= Math.max(2, height >> 2) - Number(height < 20)) ?? wordings[1] ?? [];
	const foeRows = foeRowsIn(fight, {width, height: height - rules.length});
	const spare = height - foeRows - rules.length;
	const hasRest = spare >= leastRest && parts.length > 0;
	const ruleRows = rules.length + (hasRest ? 0 : spare);
	return (
		<Box flexDirection="column" width={width} marginLeft={1} flexShrink={0}>
			{foeAt(width, foeRows)}
			<Painting height={ruleRows} onPress={onPress} of={() => rules} paint={paintRules} />
			{hasRest && <SidePanel height={spare} onPress={onPress} content={{parts, place}} />}
		</Box>
	);
}
