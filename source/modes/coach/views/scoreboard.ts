import {figureRows} from '../../../app/game/gauges.js';
import {rememberLast} from '../../../app/remember-last.js';
import {clearedShare, type Scoreboard, type ScorePart, type ScoreRow} from '../../../app/views/play/scoreboard.js';
import {flagsOf} from '../../../board/board.js';
import {minesOf} from '../../../board/field.js';
import {clamp} from '../../../board/grid.js';
import {type Figures, figuresFrom} from '../../../game/figures.js';
import type {WastedClick} from '../../../game/move-log.js';
import {clockText} from '../../../text/time.js';
import {isMistake, kindNames} from '../analysis/moment.js';
import {percentAt} from '../analysis/speed.js';
import {tourOf} from '../state/touring.js';
import type {Viewer} from '../state/viewer.js';
import {gapRow, splitRows} from './speed.js';

const momentsShown = 5;
const minesIn = rememberLast(minesOf);
const flagsOn = rememberLast(flagsOf);

export function minesLeftIn({replay, board, step}: Viewer): number {
	const isWon = replay.result === 'won' && step === replay.moves.length;
	return isWon ? 0 : minesIn(replay.field).length - flagsOn(board).length;
}

/** The few moments of the review about the one that is reached. */
function momentsPart(viewer: Viewer): ScorePart[] {
	const {stop, step} = viewer;
	const moments = tourOf(viewer) ?? [];
	if (moments.length === 0) return [];
	const reached =
		stop === undefined ? moments.findLastIndex(each => each.kind !== 'waste' && each.step < step) : stop - 1;
	const first = clamp(reached - 1, 0, Math.max(0, moments.length - momentsShown));
	const rows = moments.slice(first, first + momentsShown).map((moment, index): ScoreRow => {
		const label = `${first + index === reached ? '❯' : ' '} ${kindNames[moment.kind]}`;
		const when = moment.kind === 'waste' ? '' : `at ${clockText(Math.floor(moment.time / 1000))}`;
		return [label, when, moment.isFatal ? 'red' : isMistake(moment) ? 'yellow' : 'cyan'];
	});
	return [{heading: 'Moments', rows}];
}

export function figuresSoFar({replay, timeline, step, time}: Viewer): Figures | undefined {
	if (!timeline) return undefined;
	const {solved, bbbv} = timeline;
	const isMade = ({before, time: when}: WastedClick): boolean => before < step || (before === step && when <= time);
	const clicks = step + (replay.wasted?.filter(isMade).length ?? 0);
	return figuresFrom({elapsed: time, bbbv, solved: solved[step] ?? 0, given: solved[0] ?? 0, clicks});
}

/** In a replay they run with the game, and race the best one once that has been asked for. */
function figuresPart(viewer: Viewer): ScorePart[] {
	const {replay, review, stop, isSpeed, speedStudy, timeline, step} = viewer;
	if (isSpeed && speedStudy)
		return [{heading: speedStudy.bestPace ? 'Against your best' : 'Pace', rows: splitRows(speedStudy)}];
	if (stop !== undefined) return review ? [{heading: 'The whole game', rows: figureRows(review.numbers)}] : [];
	const figures = figuresSoFar(viewer);
	if (!figures || !timeline) return [];
	const percent = percentAt(timeline, step);
	const [own = 0, best] = [speedStudy?.pace[percent], speedStudy?.bestPace?.[percent]];
	const race = best === undefined ? [] : [gapRow('Your best', own - best)];
	return [{heading: step < replay.moves.length ? 'So far' : 'The whole game', rows: [...figureRows(figures), ...race]}];
}

export function replayScoreboard(viewer: Viewer): Scoreboard {
	const {replay, board, time, stop, isSpeed} = viewer;
	const [moments, figures] = [momentsPart(viewer), figuresPart(viewer)];
	return {
		mines: minesLeftIn(viewer),
		seconds: Math.floor(time / 1000),
		cleared: stop === undefined ? clearedShare(board, minesIn(replay.field).length) : undefined,
		parts: stop === undefined || isSpeed ? [...figures, ...moments] : [...moments, ...figures],
	};
}
