import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {PanelPart, PlayView} from '../app/views/play/play-view.js';
import type {Span} from '../app/words.js';
import {foeRowsIn} from './fight/foe-panel.js';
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

/** The foe, if there is one, over the rule and all else that no left panel shows. */
export function RightPanel({view, width, height, hasLeft, aside, foeAt, onPress}: RightProps): ReactNode {
	const {fight, notes, monsters, place} = view;
	const parts = partsOf(view).filter(({isOwn}) => !(isOwn && hasLeft));
	// Under a foe the panel keeps the rows that its notes need.
	const noteRows = notes.flatMap(note => (note.instead ? [] : noteLines(note, width - 4))).length;
	const foeRows = fight ? foeRowsIn(fight, {width, height: height - noteRows}) : 0;
	return (
		<Box flexDirection="column" width={width} marginLeft={1} flexShrink={0}>
			{foeAt(width, foeRows)}
			<SidePanel height={height - foeRows} onPress={onPress} content={{parts, notes, monsters, place, speech: aside}} />
		</Box>
	);
}
