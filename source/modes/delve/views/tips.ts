import type {AppState} from '../../../app/app-state.js';
import {playOf} from '../../../app/play/screen.js';
import {pointerMode, usesFingers} from '../../../app/queries.js';
import {rememberLast} from '../../../app/remember-last.js';
import {isUndecided} from '../../../app/room/state/in-play.js';
import {playRun, type Run} from '../../../run/runs.js';
import {delveSummaryOf, runMoveOf} from '../rules/index.js';
import {allDelves} from '../rules/records.js';
import {delveSeen} from '../state/sight.js';

/** The runs that may end before a player is taken to know the game, unless one of them has won the amulet. */
const runsOfLearning = 3;

const digsOf = rememberLast((run: Run) => delveSummaryOf(run).digs);

const canTidy = rememberLast((run: Run) => playRun(run, runMoveOf({type: 'tidy'})).refusal === undefined);

function isLearning({records: {delve}}: AppState): boolean {
	const {amulets, runs} = allDelves(delve);
	return amulets === 0 && runs < runsOfLearning;
}

/** One thing at a time, as the first floor brings it up. Each tip follows from the run, so none has to be stored. */
export function tipFor(state: AppState, run: Run, way: 'screen' | 'lines' = 'screen'): string | undefined {
	if (run.status !== 'alive' || run.depth > 1 || !isLearning(state)) return undefined;
	const {room, streak, wares, abilities} = delveSeen(run);
	const control = (label: string, key: string): string =>
		way === 'lines' ? `"${label.toLowerCase()}"` : usesFingers(state) ? label : `${label} (${key})`;
	const {roomsCleared} = run;
	if (room.isCleared) {
		if (wares.some(({kind}) => kind === 'shard')) return 'Each guardian sells a shard. All five make the crown.';
		if (room.grade === 0 || roomsCleared > 2) return undefined;
		return roomsCleared === 1
			? 'Each new room but a den burns the torch. The dark pays nothing.'
			: `${control('MAP', 'm')} shows how far off the stairs are.`;
	}
	if (room.type !== 'hall') return undefined;
	const {plain, leap, deep, guess} = digsOf(run);
	const isSelecting = way === 'screen' && pointerMode(state) === 'touch' && plain + leap + deep + guess === 0;
	const selected = room.tiles[playOf(state)?.cursor ?? 0];
	if (isSelecting && selected && isUndecided(selected)) return 'Selected. Now tap REVEAL to dig it, or FLAG.';
	const tidy = control('TIDY', 't');
	if (leap + deep === 0)
		return !canTidy(run)
			? `Compare two clues: that is a leap, and pays gold. ${control('HINT', 'i')} helps, unpaid.`
			: `No room needs a guess. ${tidy} makes the easy digs for you.`;
	if (leap + deep === 1 && streak === 1) return 'Leaps in a row pay more. Any other dig, or Tidy, ends the row.';
	if (streak > 0) return undefined;
	if (roomsCleared === 1) return 'Look for leaps before you tidy: easy digs give them away.';
	const own = control(abilities[1]?.name.toUpperCase() ?? '', '2');
	return roomsCleared === 2 ? `Never guess: ${own} costs charges, and ${control('PROBE', '1')} a heart.` : undefined;
}
