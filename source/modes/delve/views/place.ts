import type {Place} from '../../../app/views/play/play-view.js';
import type {Run} from '../../../run/runs.js';
import {delveSeen} from '../state/sight.js';

/** What the run's present floor is built of. */
export function delvePlace(run: Run): Place {
	const {palette, glyphs} = delveSeen(run).biome;
	return {palette, glyphs};
}
