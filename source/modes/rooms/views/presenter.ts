import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {unmetRules} from '../../../app/room/state/new-rules.js';
import {playExplained} from '../../../app/room/state/why.js';
import {
	examplesOf,
	hintButton,
	roomButtons,
	ruledNotes,
	ruledPanel,
	ruledTips,
	rulesButton,
	tidyButton,
	whyButton,
} from '../../../app/room/views/aids.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {ruledHelp, ruledReadings, ruledStatus, ruleSentences} from '../../../app/room/views/telling.js';
import {type BoardView, withoutTotals} from '../../../app/views/play/board-view.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView, Gauge, PlayView} from '../../../app/views/play/play-view.js';
import type {PlayPresenter, Telling} from '../../../app/views/play/presenter.js';
import {plainTile} from '../../../app/views/play/tile.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span} from '../../../app/words.js';
import type {RoomGame} from '../../../room/game.js';
import {reviewRoom} from '../../../room/review.js';
import type {RoomPlayView} from '../../../room/view.js';
import type {SingleRoomPlay} from '../../../storage/kinds/room.js';
import {clockText} from '../../../text/time.js';
import {finishedRoom, momentOf} from '../state/reviewing.js';
import {asSet} from '../state/turn.js';
import {reviewed, reviewText} from './review.js';

function gaugesOf({elapsed}: RoomGame, {trapsLeft}: RoomPlayView): Gauge[] {
	return [
		{label: 'Traps', meaning: 'threat', value: trapsLeft},
		{label: 'Time', meaning: 'time', value: clockText(Math.floor(elapsed / 1000))},
	];
}

function titleOf(
	{play, grade, practice, daily, given}: RoomGame,
	{isPaused}: PlayScreen,
): Pick<PlayView, 'title' | 'tags' | 'unranked'> {
	if (play.status === 'won') return {title: [{text: 'You win', tone: 'green', strong: true}]};
	if (play.status === 'lost') return {title: [{text: 'Game over', tone: 'red', strong: true}]};
	if (isPaused) return {title: [{text: 'Paused', tone: 'yellow', strong: true}]};
	return {
		title: [
			{text: given?.isFair === false ? 'Needs a guess' : `${daily ? 'Daily, grade' : 'Grade'} ${grade}`, strong: true},
		],
		tags: [...(given?.name ? [given.name] : []), ...(play.isJudged ? ['judged'] : [])],
		unranked: practice ? 'practice' : play.hints > 0 ? 'with hints' : undefined,
	};
}

/** WHY and the two beside it keep their places throughout, so that a finger can stay on it. */
function buttonsOf(state: AppState, {isPaused}: PlayScreen, game: RoomGame): ButtonView[] {
	const next: ButtonView = {label: 'NEW', action: {type: 'new'}};
	const behindMore = (...buttons: ButtonView[]): ButtonView[] => buttons.map(button => ({...button, rank: 'more'}));
	// What takes the places of the digging buttons must be harmless: a last, stray tap lands there.
	if (game.play.status !== 'playing') {
		const copy: ButtonView = {label: game.daily ? 'SHARE' : 'COPY', action: {type: 'copy'}};
		const replay: ButtonView = {label: 'REPLAY', action: {type: 'watch'}};
		return [
			{label: 'REVIEW', action: {type: 'review'}},
			game.daily ? copy : replay,
			moreButton,
			{...next, rank: 'main'},
			whyButton,
			menuButton,
			...behindMore(game.daily ? replay : copy, {label: 'OTHER', action: {type: 'pick-room'}}, rulesButton),
		];
	}
	if (isPaused) return [{label: 'RESUME', rank: 'main', action: {type: 'pause'}}, moreButton, next, menuButton];
	const isNew = game.log === '' && unmetRules(state, game.play.room.rules).length > 0;
	const lesson: ButtonView = {label: 'LESSON', rank: 'more', action: {type: 'rule-lessons'}};
	// A hint costs the record here, so it has a button only where Tidy has none.
	const buttons = roomButtons(state, state.settings.tidy ? tidyButton : hintButton);
	return isNew ? buttons.with(-1, lesson) : buttons;
}

function viewOf(state: AppState, screen: PlayScreen, game: RoomGame, room: RoomPlayView): PlayView {
	const {ending, isPaused, spotlight} = screen;
	const paused: Span = {text: 'Paused. The clock is stopped, and the room is hidden.', tone: 'yellow'};
	const tips = isPaused
		? [paused]
		: room.status === 'playing'
			? ruledTips(state, room, game.log === '' && game.given?.isFair !== false)
			: [];
	const speech = [...(spotlight?.reading ? [] : ending), ...spokenSpans(state, tips)];
	return {
		id: game.id,
		...titleOf(asSet(state, game), screen),
		gauges: gaugesOf(game, room),
		notes: ruledNotes(room).map(note => (isPaused && note.id === 'key' ? {...note, instead: []} : note)),
		panel: [...ruledPanel(isPaused ? {...room, key: []} : room), ...examplesOf(game.play.room.rules.join('+'))],
		shape: {width: room.width + 2, height: room.height + 2, margin: 1},
		hasLongTexts: true,
		speech,
		buttons: buttonsOf(state, screen, game),
		needsMore: true,
		hasSteadyButtons: true,
	};
}

function tellingOf(state: AppState, {ending}: PlayScreen, game: RoomGame, room: RoomPlayView): Telling {
	const isOver = room.status !== 'playing';
	const about = [
		game.given?.isFair === false
			? 'A room that needs a guess'
			: `${game.daily ? 'Daily room' : 'Room'} of grade ${game.grade}`,
		...(game.given?.name ? [game.given.name] : []),
		...(asSet(state, game).play.isJudged ? ['judged'] : []),
		`${room.height} rows by ${room.width} columns`,
		...(game.practice ? ['practice'] : []),
	];
	const isNew = unmetRules(state, game.play.room.rules).length > 0;
	const opening = isNew ? ['Type rules for a worked example, or lesson to learn it in a small room.'] : [];
	const proof = room.status === 'lost' ? 'why, ' : '';
	return {
		place: game.id,
		// A note or a suspect changes no tile, and is worth telling of. A hint is not.
		turn: JSON.stringify([game.play.notes, game.play.suspect, game.play.certain.secrets]),
		isCleared: room.status === 'won',
		isOver,
		title: [`${about.join(', ')}.`, ...ruleSentences(room)].join(' '),
		gauges: gaugesOf(game, room),
		status: ruledStatus(room),
		ending: ending.map(({text}) => text),
		facts: [],
		onward: isOver
			? [`Type ${proof}review, replay, new, restart, rooms, copy, menu or quit.`]
			: room.status === 'playing'
				? opening
				: [],
		help: ['hint: where to look; again for the move. pause, restart, copy. At the end: review.', ...ruledHelp],
	};
}

export function roomPresenter(
	state: AppState,
	screen: PlayScreen,
	{room: game, cursor}: SingleRoomPlay,
): PlayPresenter {
	const {reviewing, spotlight} = screen;
	const room = roomSeen(reviewing ? (momentOf(reviewing)?.play ?? game.play) : playExplained(game.play, spotlight));
	return {
		view() {
			const view = viewOf(state, screen, game, room);
			return reviewing ? reviewed(view, state, reviewing) : view;
		},
		board(): BoardView {
			const board = ruledBoard(room, (reviewing && momentOf(reviewing)?.cell) ?? cursor, spotlight);
			return screen.isPaused ? {...withoutTotals(board), hasCursor: false, tileAt: () => plainTile('veiled')} : board;
		},
		telling: () => tellingOf(state, screen, game, room),
		readings: {...ruledReadings(state, room), review: () => reviewText(reviewRoom(finishedRoom(state)))},
	};
}
