import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {counted, listed} from '../board/text.js';
import type {Run} from '../content/runs.js';
import {glimpseOf} from '../content/runs.js';
import {mapView} from '../state/queries.js';

const mostPlacesNamed = 5;

export function roomSentence(run: Run, at: Cell): string {
	const room = mapView(run).cells[at];
	const name = cellName(run.plan, at);
	if (!room || room.state === 'rock') return `${name} is solid rock.`;
	if (room.state === 'unseen')
		return `${name} could be ${listed(
			room.kinds.map(kind => kind.name),
			'or',
		)}.`;
	const {kind, reward} = glimpseOf(run, at);
	const draught = room.draught === undefined ? '' : `, ${counted(room.draught, 'step')} from the stairs`;
	return `${name}, ${kind.name}: ${reward}${draught}.`;
}

export function stairsSentence(run: Run): string {
	const places = mapView(run).stairsPlaces;
	if (places.length > mostPlacesNamed) return `The stairs could be in any of ${places.length} rooms.`;
	return `The stairs are at ${listed(
		places.map(place => cellName(run.plan, place)),
		'or',
	)}.`;
}
