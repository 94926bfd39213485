import type {Setup} from '../../game/setup.js';
import {tallyFor} from '../../game/tallies.js';
import {parsePattern} from '../../solver/sums/patterns/list.js';
import {timeText} from '../../text/time.js';
import type {AppState} from '../app-state.js';
import {earned, type Preview, type PreviewFact} from '../views/previews/preview.js';
import {sampleBoard, sketchedBoard} from '../views/previews/samples.js';

export function boardFacts({records}: AppState, setup: Setup): PreviewFact[] {
	const tally = tallyFor(records.classic, setup);
	return [
		earned('Best', tally?.best[0]?.elapsed, timeText),
		earned('Won', tally?.played, played => `${tally?.won}/${played}`),
		earned('Streak', tally?.streak),
	];
}

export function boardPreview(state: AppState, setup: Setup): Partial<Preview> {
	return {exhibits: [{board: sampleBoard(setup), isSample: true}], facts: boardFacts(state, setup)};
}

export function patternPreview(name: string): Partial<Preview> {
	const {picture, text} = parsePattern(name);
	return {exhibits: [{board: sketchedBoard(picture)}], text: [{text, tone: 'grey'}]};
}
