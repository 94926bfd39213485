import type {AppState} from '../../../app/app-state.js';
import {oddsShown} from '../../../app/odds.js';
import {playButton, speedButtons, timelineOf} from '../../../app/replay/views/controls.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {backButton, moreButton} from '../../../app/views/play/buttons.js';
import {fieldView, withOdds} from '../../../app/views/play/field.js';
import {withProof} from '../../../app/views/play/marks.js';
import type {ButtonView, PlayView} from '../../../app/views/play/play-view.js';
import type {BoardPresenter} from '../../../app/views/play/presenter.js';
import {withRole} from '../../../app/views/play/tile.js';
import {spokenSpans} from '../../../app/views/speech.js';
import {percentText, type Span} from '../../../app/words.js';
import {beforeBlast} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {speedText} from '../../../game/figures.js';
import {counted} from '../../../text/phrases.js';
import {isMistake, type Moment} from '../analysis/moment.js';
import {momentOf, tourOf} from '../state/touring.js';
import type {Viewer} from '../state/viewer.js';
import {momentText, resultWords, summaryText, toneOf} from './report.js';
import {figuresSoFar, minesLeftIn, replayScoreboard} from './scoreboard.js';
import {withWay} from './sketches.js';
import {paceWords} from './speed.js';

const verbs = {dig: 'dig', chord: 'chord on', flag: 'mark', mark: 'mark', 'flag-around': 'flag around'} as const;

function mistakesIn({review}: Viewer): Moment[] {
	return review?.moments.filter(isMistake) ?? [];
}

function commentary(viewer: Viewer): Span[] {
	const {replay, step, review} = viewer;
	const move = replay.moves[step - 1]?.move;
	const made = `Move ${step} of ${replay.moves.length}${move ? `: ${verbs[move.type]} ${cellName(replay.field, move.cell)}` : ''}.`;
	const judged = review?.moments.find(moment => moment.step === step - 1 && moment.kind !== 'pause');
	if (judged) return [{text: `${made} ${judged.sentence}`, tone: toneOf(judged)}];
	const {length} = mistakesIn(viewer);
	const figures = figuresSoFar(viewer);
	if (figures && step < replay.moves.length) {
		const {solved, bbbv, bbbvPerSecond, efficiency} = figures;
		const running = `3BV ${solved}/${bbbv}, ${speedText(bbbvPerSecond)}/s, efficiency ${percentText(efficiency)}.`;
		if (step > 0) return [{text: made}, {text: running, tone: 'grey'}];
	}
	const found = review ? `, with ${length > 0 ? `${counted(length, 'mistake')}, marked !` : 'no mistake'}` : '';
	return [{text: made}, {text: `${resultWords[replay.result]}${found}.`, tone: 'grey'}];
}

function tourWords(viewer: Viewer): Span[] {
	const {replay, review} = viewer;
	const moment = momentOf(viewer);
	if (moment) return [{text: momentText(moment), tone: toneOf(moment)}];
	if (!review) return [{text: 'Reviewing the game...', tone: 'grey'}];
	if (viewer.isSpeed) return viewer.speedStudy ? paceWords(viewer.speedStudy) : [];
	const {bbbvPerSecond, efficiency, clicks, buttons} = review.numbers;
	const figures = `${speedText(bbbvPerSecond)} 3BV/s, efficiency ${percentText(efficiency)}, ${counted(clicks, 'click')} (${buttons.wasted} wasted).`;
	return [{text: summaryText(replay, review)}, {text: figures, tone: 'grey'}];
}

function buttonsOf(viewer: Viewer): ButtonView[] {
	const {stop, showsOdds} = viewer;
	const odds: ButtonView = {label: 'ODDS', isOn: showsOdds, action: {type: 'odds'}};
	const hint: ButtonView = {label: 'HINT', rank: 'more', action: {type: 'hint'}};
	if (stop !== undefined) {
		return [
			{label: '< PREV', action: {type: 'review-step', by: -1}},
			{label: 'NEXT >', rank: 'main', action: {type: 'review-step', by: 1}},
			{label: 'TRY IT', action: {type: 'play-from'}},
			...[odds, moreButton, backButton, hint],
			{label: viewer.isSpeed ? 'MISTAKES' : 'SPEED', rank: 'more', action: {type: 'review-speed'}},
			{label: 'REPORT', rank: 'more', action: {type: 'open', screen: 'report'}},
			{label: 'DRILL', rank: 'more', action: {type: 'drill-mistakes'}},
			{label: 'REPLAY', rank: 'more', action: {type: 'watch'}},
		];
	}
	return [
		{label: '< STEP', action: {type: 'viewer-step', by: -1}},
		{label: 'STEP >', action: {type: 'viewer-step', by: 1}},
		playButton(viewer),
		{label: 'REVIEW', action: {type: 'review'}},
		...[moreButton, backButton],
		...speedButtons,
		{...odds, rank: 'more'},
		hint,
	];
}

function viewOf(state: AppState, viewer: Viewer): PlayView {
	const {replay, time, speed, stop, isSpeed} = viewer;
	const isTour = stop !== undefined;
	const moments = tourOf(viewer)?.length ?? 0;
	const name = isSpeed ? 'Speed' : 'Review';
	const place = moments === 0 ? '' : stop === 0 ? `: ${counted(moments, 'moment')}` : ` ${stop}/${moments}`;
	return {
		id: 'replay',
		title: [{text: isTour ? `${name}${place}` : `Replay x${speed}`, strong: true}],
		shortTitle: [{text: isTour ? `${name}${stop === 0 ? '' : place}` : `Replay x${speed}`, strong: true}],
		gauges: [
			{label: 'Mines', meaning: 'threat', value: minesLeftIn(viewer)},
			{label: 'Time', meaning: 'time', value: (time / 1000).toFixed(1)},
		],
		notes: [],
		shape: {width: replay.field.width, height: replay.field.height, margin: 0},
		hasTimeline: !isTour,
		hasScoreboard: true,
		isWordy: isTour,
		speech: spokenSpans(state, isTour ? tourWords(viewer) : commentary(viewer)),
		buttons: buttonsOf(viewer),
	};
}

const trailTime = 600;

/** The cells that the mouse has just crossed, and last the one that it is on. */
function trailAt({replay: {path = []}, time}: Viewer): Cell[] {
	const end = path.findLastIndex(point => point.time <= time) + 1;
	const start = path.findLastIndex(point => point.time <= time - trailTime);
	return path.slice(Math.max(0, start), end).map(({cell}) => cell);
}

function boardOf(state: AppState, viewer: Viewer): BoardView {
	const {replay, cursor, step, showsOdds} = viewer;
	const moment = momentOf(viewer);
	const hint = viewer.hint?.step === step ? viewer.hint : undefined;
	// Help is about the board as the player saw it, so it covers the mines again.
	const isBared = step === replay.moves.length && replay.result !== 'unfinished' && !showsOdds && !hint;
	const board = showsOdds || hint ? beforeBlast(viewer.board) : viewer.board;
	const field = fieldView(board, cursor, isBared && !moment ? (replay.result as 'won' | 'lost') : undefined);
	const trail = viewer.stop === undefined ? trailAt(viewer) : [];
	const acted = new Set(
		moment?.way ? [] : (moment?.cells ?? mistakesIn(viewer).flatMap(each => (each.step < step ? each.cells : []))),
	);
	const marked: BoardView = {
		...field,
		hasCursor: viewer.stop === undefined,
		named: moment && [...moment.marks.clues, ...(moment.marks.named ?? []), moment.marks.cell ?? cursor],
		tileAt: cell => {
			const passed = withRole(field.tileAt(cell), cell === trail.at(-1) ? 'pointer' : 'trail', trail.includes(cell));
			return withRole(passed, 'needless-guess', acted.has(cell) && !showsOdds);
		},
	};
	const proof = hint ?? moment?.marks;
	const shown = withOdds(marked, board, oddsShown(state));
	return withWay(proof ? withProof(shown, proof, proof.cell) : shown, hint ? undefined : moment);
}

export function replayShown(state: AppState, screen: Viewer): BoardPresenter {
	return {
		view: () => viewOf(state, screen),
		board: () => boardOf(state, screen),
		timeline: () =>
			timelineOf(
				screen,
				mistakesIn(screen).map(({time}) => time),
			),
		scoreboard: () => replayScoreboard(screen),
	};
}
