import type {Entry} from '../../../app/app-state.js';
import {counted} from '../../../text/phrases.js';
import {type DungeonRecords, gravesWithReplays} from '../graveyard.js';

export function dungeonReplayEntries(records: DungeonRecords): Entry[] {
	return gravesWithReplays(records).map(({replay, date, depth, score, victory}) => ({
		label: `Floor ${depth}`,
		value: victory ? 'amulet' : counted(score, 'point'),
		detail: `To floor ${depth}, ${date}.`,
		action: {type: 'watch', id: replay},
	}));
}
