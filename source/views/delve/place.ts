import type {Run} from '../../content/runs.js';
import {delveSeen} from '../../state/delve/sight.js';
import type {Place} from '../play/play-view.js';

/** What the run's present floor is built of. */
export function delvePlace(run: Run): Place {
	const {palette, glyphs} = delveSeen(run).biome;
	return {palette, glyphs};
}
