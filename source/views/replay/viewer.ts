'use lazy';
import {flagsOf} from '../../board/board.js';
import {cellName} from '../../board/coordinates.js';
import {minesOf} from '../../board/field.js';
import {counted} from '../../board/text.js';
import type {AppState} from '../../state/app-state.js';
import {oddsShown} from '../../state/odds.js';
import {rememberLast} from '../../state/remember-last.js';
import type {Viewer} from '../../state/replay/viewer.js';
import type {Span} from '../../state/words.js';
import type {BoardView} from '../play/board-view.js';
import {backButton, moreButton} from '../play/buttons.js';
import {fieldView, withOdds} from '../play/field.js';
import type {Shown, Timeline} from '../play/mode.js';
import type {PlayView} from '../play/play-view.js';
import {withRole} from '../play/tile.js';
import {spokenSpans} from '../speech.js';
import {resultWords} from './transcript.js';

const verbs = {dig: 'dig', chord: 'chord on', flag: 'mark', mark: 'mark', 'flag-around': 'flag around'} as const;
const minesIn = rememberLast(minesOf);
const flagsOn = rememberLast(flagsOf);

function commentary({replay, step, guesses, examined}: Viewer): Span[] {
	const move = replay.moves[step - 1]?.move;
	const made = `Move ${step} of ${replay.moves.length}${move ? `: ${verbs[move.type]} ${cellName(replay.field, move.cell)}` : ''}.`;
	if (guesses.includes(step - 1))
		return [{text: `${made} A needless guess: another cell was provably safe.`, tone: 'yellow'}];
	const found = `${counted(guesses.length, 'needless guess', 'needless guesses')}${examined < replay.moves.length ? ' so far' : ''}`;
	return [
		{text: made},
		{text: `${resultWords[replay.result]}, with ${found}${guesses.length > 0 ? ', marked !' : ''}.`, tone: 'grey'},
	];
}

function viewOf(state: AppState, screen: Viewer): PlayView {
	const {replay, board, time, speed, isPlaying, showsOdds} = screen;
	return {
		id: 'replay',
		title: [{text: `Replay x${speed}`, strong: true}],
		gauges: [
			{label: 'Mines', meaning: 'threat', value: minesIn(replay.field).length - flagsOn(board).length},
			{label: 'Time', meaning: 'time', value: (time / 1000).toFixed(1)},
		],
		notes: [],
		shape: {width: replay.field.width, height: replay.field.height, margin: 0},
		hasTimeline: true,
		speech: spokenSpans(state, commentary(screen)),
		buttons: [
			{label: '< STEP', purpose: 'handle', action: {type: 'viewer-step', by: -1}},
			{label: 'STEP >', purpose: 'handle', action: {type: 'viewer-step', by: 1}},
			{label: isPlaying ? 'PAUSE' : 'PLAY', id: 'play', rank: 'main', action: {type: 'viewer-play'}},
			{label: 'ODDS', purpose: 'aid', isOn: showsOdds, action: {type: 'odds'}},
			moreButton,
			backButton,
			{label: 'SLOWER', rank: 'more', action: {type: 'viewer-speed', by: -1}},
			{label: 'FASTER', rank: 'more', action: {type: 'viewer-speed', by: 1}},
			{label: 'NEXT GUESS', rank: 'more', action: {type: 'viewer-guess'}},
		],
		needsMore: true,
	};
}

function boardOf(state: AppState, {replay, board, cursor, step, guesses}: Viewer): BoardView {
	const end = step === replay.moves.length && replay.result !== 'unfinished' ? replay.result : undefined;
	const field = fieldView(board, cursor, end);
	const guessed = new Set(guesses.filter(index => index < step).map(index => replay.moves[index]?.move.cell));
	const marked: BoardView = {
		...field,
		tileAt: cell => withRole(field.tileAt(cell), 'needless-guess', guessed.has(cell)),
	};
	return withOdds(marked, board, oddsShown(state));
}

function timelineOf({replay: {moves, elapsed}, time, guesses}: Viewer): Timeline {
	const shareAt = (moment: number): number => Math.min(1, moment / Math.max(1, elapsed));
	return {played: shareAt(time), marks: guesses.map(index => shareAt(moves[index]?.time ?? 0))};
}

export function replayShown(state: AppState, screen: Viewer): Shown {
	return {view: () => viewOf(state, screen), board: () => boardOf(state, screen), timeline: () => timelineOf(screen)};
}
