import type {Entry} from '../../../app/app-state.js';
import type {DelveReplay} from '../records.js';
import {heroName} from '../views/news.js';

export function delveReplayEntries(replays: readonly DelveReplay[]): Entry[] {
	return replays.map(({id, date, hero, depth, outcome}) => ({
		label: heroName(hero),
		value: outcome === 'none' ? `floor ${depth}` : outcome,
		detail: `To floor ${depth}, ${date}.`,
		action: {type: 'watch', id},
	}));
}
