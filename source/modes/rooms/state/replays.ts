import type {Entry} from '../../../app/app-state.js';
import type {RoomReplay} from '../records.js';

export function roomReplayEntries(replays: readonly RoomReplay[]): Entry[] {
	return replays.map(({id, date, rules, grade, won}) => ({
		label: `${won ? 'Won' : 'Lost'} ${rules}`,
		value: `grade ${grade}`,
		detail: `A room of grade ${grade}, ${date}.`,
		action: {type: 'watch', id},
	}));
}
