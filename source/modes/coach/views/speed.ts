import type {ScoreRow} from '../../../app/views/play/scoreboard.js';
import type {Span} from '../../../app/words.js';
import {timeText} from '../../../text/time.js';
import {type Speed, secondsText} from '../analysis/speed.js';

const quarters = [25, 50, 75, 100];

export function gapRow(label: string, gap: number): ScoreRow {
	// Less than this shows as no gap at all.
	const sign = Math.abs(gap) < 50 ? '' : gap < 0 ? '-' : '+';
	return [label, `${sign}${secondsText(Math.abs(gap))}`, sign === '+' ? 'yellow' : 'green'];
}

/** At each quarter of the 3BV, and where a lost game ended: the gap to the best game, or else the clock. */
export function splitRows({pace, bestPace}: Speed): ScoreRow[] {
	const end = pace.length - 1;
	return [...quarters.filter(percent => percent < end), ...(end > 0 ? [end] : [])].map(percent => {
		const [label, time, best] = [`${percent}%`, pace[percent] ?? 0, bestPace?.[percent]];
		return best === undefined ? [label, secondsText(time)] : gapRow(label, time - best);
	});
}

export function paceWords(speed: Speed): Span[] {
	const best = speed.bestPace?.at(-1);
	const splits = splitRows(speed).map(([share, time]) => `${time} at ${share}`);
	const lead = best === undefined ? 'With no best to race' : `Against your best, ${timeText(best)}`;
	const pace = splits.length > 0 ? `${lead}: ${splits.join(', ')} of the 3BV.` : 'Too little was cleared for a pace.';
	const none: Span = {text: 'No stretch was slow, and none had a shorter way.', tone: 'grey'};
	return [{text: pace}, ...(speed.moments.length === 0 ? [none] : [])];
}

export function speedLines(speed: Speed): string[] {
	return [...paceWords(speed).map(({text}) => text), ...speed.moments.map(({sentence}) => sentence)];
}
