import {rememberLast} from '../../../app/remember-last.js';
import type {KnownFloor} from '../../../app/run/front.js';
import type {KindView} from '../../../app/views/play/floor-view.js';
import {cellName} from '../../../board/coordinates.js';
import {capitalised, counted, listed} from '../../../text/phrases.js';
import {glimpseOf, kindsOnFloor, legendOf, mapOf} from '../rules/index.js';
import type {KindTraits} from '../rules/model/kind.js';
import type {Run} from '../rules/model/run.js';

const mostPlacesNamed = 5;

function kindView({letter, name, id}: KindTraits): KindView {
	return {letter, names: [name, id]};
}

export const dungeonFloor = rememberLast((run: Run): KnownFloor => {
	const {width, height, cells, present, stairsPlaces} = mapOf(run);
	const rooms = cells.map(({isReachable, kinds, ...room}) => ({
		...room,
		isNext: isReachable && room.state !== 'cleared',
		kinds: kinds.map(kindView),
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
