import {rememberLast} from '../../../app/remember-last.js';
import type {KnownFloor} from '../../../app/run/front.js';
import type {KindView, RoomWords} from '../../../app/views/play/floor-view.js';
import {cellName} from '../../../board/coordinates.js';
import {capitalised, counted, listed} from '../../../text/phrases.js';
import {glimpseOf, kindsOnFloor, legendOf, mapOf} from '../rules/index.js';
import type {KindTraits} from '../rules/model/kind.js';
import type {Run} from '../rules/model/run.js';
import type {MapView} from '../rules/sight/map.js';

const mostPlacesNamed = 5;

function kindView({letter, name}: KindTraits): KindView {
	return {letter, name};
}

/** A kind's id is its shortest name. */
function wordsOn({state, kinds, draught}: MapView['cells'][number]): RoomWords {
	const mayHoldStairs = state === 'unseen' && kinds.some(({isExit}) => isExit);
	const names = kinds.map(({id}) => id).join(' or ');
	const title = kinds.length > 1 && mayHoldStairs ? 'stairs?' : kinds.length > 2 ? '?' : names;
	return {title, mayHoldStairs, ...(draught !== undefined && {note: `${draught} away`, brief: String(draught)})};
}

export const dungeonFloor = rememberLast((run: Run): KnownFloor => {
	const {width, height, cells, present, stairsPlaces} = mapOf(run);
	const rooms = cells.map(room => ({
		...room,
		isNext: room.isReachable && room.state !== 'cleared',
		kinds: room.kinds.map(kindView),
		words: wordsOn(room),
	}));
	const places = stairsPlaces.map(place => cellName(run.plan, place));
	const kinds = kindsOnFloor(run.depth);
	return {
		view: {width, height, rooms, present, kinds: kinds.map(kindView)},
		reachable: cells.flatMap(({isReachable}, at) => (isReachable ? at : [])),
		outlook:
			places.length > mostPlacesNamed
				? `The stairs could be in any of ${places.length} rooms.`
				: `The stairs are at ${listed(places, 'or')}.`,
		wordsAt(at) {
			const [{kind, reward}, draught] = [glimpseOf(run, at), rooms[at]?.draught];
			return `${kind.name}: ${reward}${draught === undefined ? '' : `, ${counted(draught, 'step')} from the stairs`}.`;
		},
		panelAt(at) {
			const {kind, reward} = glimpseOf(run, at);
			return [
				{heading: capitalised(kind.name), text: [{text: kind.rule}]},
				{heading: '', text: [{text: `${capitalised(reward)}.`, tone: 'yellow'}]},
			];
		},
		reading:
			'An unseen room names what it could be once two kinds are left, and says "stairs?" where the stairs could be. A yellow line between two rooms is a passage.',
		kinds: kinds.map(({name, rule, colour}) => [name, rule, colour]),
		laws: legendOf(run.depth),
	};
});
