import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {AppState} from '../../app/app-state.js';
import {portraitSize} from '../../app/views/picture-sizes.js';
import type {FightView} from '../../app/views/play/fight.js';
import type {Place} from '../../app/views/play/play-view.js';
import {shownPresenterOf} from '../../app/views/play/shown.js';
import type {Size} from '../../board/grid.js';
import {Painting} from '../canvas.js';
import {paintPanel} from '../painted.js';
import {type Portrait, paintPortrait} from './portrait.js';
import {poseOf} from './pose.js';
import {arranged, type FoeStanding, paintStanding, standingRows} from './standing.js';

type Props = Size & {
	readonly fight: FightView;
	readonly place: Place | undefined;
	/** It stands beside the board, with the picture on top; or else above it, with the picture at the left. */
	readonly isOnPanel: boolean;
	readonly onPress: () => void;
};

/** The rows of a foe's head alone, of all of it, and of that at twice the size. */
export const pictureRows = {head: 4, whole: portraitSize.height, large: 2 * portraitSize.height} as const;
const headWidth = 14;
/** The words beside a whole picture, and beside a head, which leaves them fewer rows. */
const leastWords = {whole: 26, head: 34};

function pictureRowsIn(fight: FightView, {width, height}: Size): number {
	const spare = height - standingRows(fight, width - 2);
	if (spare > pictureRows.large && width >= 2 * portraitSize.width) return pictureRows.large;
	return spare >= pictureRows.whole ? pictureRows.whole : spare >= pictureRows.head ? spare : 0;
}

/** The rows that a foe takes of a panel which can spare so many. */
export function foeRowsIn(fight: FightView, room: Size): number {
	return Math.min(room.height, pictureRowsIn(fight, room) + standingRows(fight, room.width - 2, false) + 1);
}

/** Painted straight from the state, so that neither a blow nor a step of the cursor needs a render. */
export function FoePanel({fight, place, isOnPanel, onPress, width, height}: Props): ReactNode {
	const portraitOf = (state: AppState): Portrait => {
		const {health: _health, draining: _draining, ...pose} = poseOf(fight, state);
		return {picture: fight.picture, hasFallen: fight.hasFallen, pose, place};
	};
	const standingOf = (state: AppState): FoeStanding => {
		const {health, draining} = poseOf(fight, state);
		const {words = [], worth = []} = shownPresenterOf(state)?.board().here ?? {};
		const leaps = fight.leaps?.map(leap => ({...leap, worth: worth[leap.clues - 2] ?? leap.worth}));
		return {fight: {...fight, leaps}, health, draining, isOnPanel, here: words};
	};
	if (isOnPanel) {
		const rows = pictureRowsIn(fight, {width, height});
		return (
			<Box flexDirection="column" {...{width, height}} flexShrink={0}>
				<Painting
					position="absolute"
					{...{width, height, onPress}}
					of={() => true}
					paint={(pen, _, size, look) => paintPanel(pen, size, look)}
				/>
				<Painting height={rows} of={portraitOf} paint={paintPortrait} />
				<Painting height={height - rows} marginX={1} of={standingOf} paint={paintStanding} />
			</Box>
		);
	}
	const wanted =
		height >= pictureRows.whole
			? Math.min(portraitSize.width + 2, width - leastWords.whole - 1)
			: height >= pictureRows.head && width > headWidth + leastWords.head
				? headWidth
				: 0;
	// The picture gives way to the words: first its edges, and then all of it.
	const columns = [wanted, wanted - 2].find(each => arranged(fight, {width: width - each - 1, height})) ?? 0;
	return (
		<Box {...{width, height}} flexShrink={0}>
			{columns > 0 && <Painting width={columns} marginRight={1} {...{onPress}} of={portraitOf} paint={paintPortrait} />}
			<Painting flexGrow={1} {...{onPress}} of={standingOf} paint={paintStanding} />
		</Box>
	);
}
