import type {ReactNode} from 'react';
import type {Span} from '../state/words.js';
import type {PanelPart, PlayView} from '../views/play/play-view.js';
import {isPhone} from './arrangements.js';
import {At} from './at.js';
import {useLook} from './look.js';
import type {PlayLayout} from './play-layout.js';
import {ScorePanel} from './scoreboard.js';
import {Shelf} from './shelf.js';
import {SidePanel} from './side-panel.js';

type Props = {
	readonly view: PlayView;
	readonly layout: PlayLayout;
	/** What had no room under the grid. */
	readonly aside: readonly Span[];
	/** The first row of the message. */
	readonly speechY: number;
	readonly onPress: () => void;
};

const leastShelf = 5;
const leastScores = 6;
const scoresWidth = 36;
/** The shelf stays where it is for a message of so many rows, and gives way to a longer one. */
const usualSpeech = 2;

/** What stands beside the grid: one panel or two, or the scoreboard; and on a phone, the shelf beneath it. */
export function PlaySides({view, layout, aside, speechY, onPress}: Props): ReactNode {
	const look = useLook();
	const {columns, hasBlocks} = look;
	const {side, left, grid, speech, showsPanel, showsScoreboard} = layout;
	const {panel = [], asides = [], notes, monsters, place} = view;
	if (!side) {
		const y = grid.y + grid.height;
		const shelf = {x: 0, y, width: columns, height: speech.y + speech.height - usualSpeech - y};
		const isClear = shelf.height >= leastShelf && y + shelf.height <= speechY;
		if (view.hasScoreboard && isClear && shelf.height > leastScores && isPhone(look))
			return (
				<At {...shelf} x={(columns - scoresWidth) >> 1} y={y + 1} width={scoresWidth} height={shelf.height - 1}>
					<ScorePanel width={scoresWidth} height={shelf.height - 1} />
				</At>
			);
		const isShown = hasBlocks && isClear && panel.some(({isOwn}) => isOwn);
		return (
			isShown && (
				<At {...shelf} onPress={onPress}>
					<Shelf {...shelf} parts={panel} />
				</At>
			)
		);
	}
	if (showsScoreboard && aside.length === 0)
		return (
			<At {...side}>
				<ScorePanel width={side.width} height={side.height} />
			</At>
		);
	if (!showsPanel && aside.length === 0) return undefined;
	const isLeft = ({isOwn}: PanelPart): boolean => isOwn === true && left !== undefined;
	const parts = [...panel, ...asides];
	const right = showsPanel ? {parts: parts.filter(part => !isLeft(part)), notes, monsters, place} : {parts: []};
	return (
		<>
			{left && (
				<At {...left} onPress={onPress}>
					<SidePanel {...left} content={{parts: parts.filter(isLeft), isLeft: true}} />
				</At>
			)}
			<At {...side} onPress={onPress}>
				<SidePanel {...side} content={{...right, speech: aside}} />
			</At>
		</>
	);
}
