import type {AppState} from '../../../app/app-state.js';
import {copyPlay, seedFlag} from '../../../app/play/copying.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {isRanked} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {shareLineIn} from '../views/summary.js';
import {delvePlayOf} from './sight.js';
import {planOf} from './starting.js';
/** The command that plays the same run again. */
export function copyCommand(state: AppState): AppState {
	const play = delvePlayOf(state);
	const {hero, rank, pacts, floorSize} = planOf(play);
	const words = [
		`minedelve delve ${seedFlag(state, play.run.seed)} --hero ${hero}`,
		...(rank > 0 ? [`--rank ${rank}`] : []),
		...(pacts.length > 0 ? [`--pact ${pacts.join(',')}`] : []),
		...(floorSize === defaultDungeonSettings.floorSize ? [] : [`--floor-size ${floorSize}`]),
	];
	if (play.run.status === 'alive' && isRanked(play))
		throw new InputError('The seed of a ranked run is shown only when the run has ended.');
	return copyPlay(state, () => ({what: 'The command for this delve', text: words.join(' ')}));
}

export function copyDelve(state: AppState): AppState {
	const play = delvePlayOf(state);
	return play.run.status === 'alive'
		? copyCommand(state)
		: copyPlay(state, () => ({what: 'Your result', text: shareLineIn(state)}));
}
