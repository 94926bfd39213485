import {figureRows} from '../../../app/game/gauges.js';
import {rememberLast} from '../../../app/remember-last.js';
import {clearedShare, type Scoreboard, type ScorePart, type ScoreRow} from '../../../app/views/play/scoreboard.js';
import {flagsOf} from '../../../board/board.js';
import {minesOf} from '../../../board/field.js';
import {clamp} from '../../../board/grid.js';
import {clockText} from '../../../text/time.js';
import {isMistake, kindNames} from '../analysis/moment.js';
import type {Viewer} from '../state/viewer.js';

const momentsShown = 5;
const minesIn = rememberLast(minesOf);
const flagsOn = rememberLast(flagsOf);

export function minesLeftIn({replay, board, step}: Viewer): number {
	const isWon = replay.result === 'won' && step === replay.moves.length;
	return isWon ? 0 : minesIn(replay.field).length - flagsOn(board).length;
}

/** The few moments of the review about the one that is reached. */
function momentsPart({review, stop, step}: Viewer): ScorePart[] {
	const moments = review?.moments ?? [];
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

export function replayScoreboard(viewer: Viewer): Scoreboard {
	const {replay, board, time, review, stop} = viewer;
	return {
		mines: minesLeftIn(viewer),
		seconds: Math.floor(time / 1000),
		cleared: stop === undefined ? clearedShare(board, minesIn(replay.field).length) : undefined,
		parts: [...momentsPart(viewer), ...(review ? [{heading: 'The whole game', rows: figureRows(review.numbers)}] : [])],
	};
}
