import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {usesFingers} from '../../../app/queries.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {playExplained} from '../../../app/room/state/why.js';
import {ruledNotes, ruledPanel, ruledTips} from '../../../app/room/views/aids.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {ruledHelp, ruledReadings, ruledStatus, ruleSentences} from '../../../app/room/views/telling.js';
import type {Gauge, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import type {PlayPresenter, Telling} from '../../../app/views/play/presenter.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span} from '../../../app/words.js';
import {plain} from '../../../board/rules/plain.js';
import type {RoomPlayView} from '../../../room/view.js';
import {lastOfBasics, starsOf, starsText} from '../progress.js';
import {starsFor} from '../records.js';
import {chapterOf, roomsPerChapter} from '../rooms/list.js';
import {stepIn} from '../state/steps.js';
import {type PathPlay, placeOf} from '../stored.js';
import {clearedButtons, detoursFrom, hasMet, playingButtons, spareRows} from './buttons.js';
import {gestureFor, stepSpotlight, typedGesture} from './guide.js';
import {mapLines} from './map.js';

const trapsGauge = ({trapsLeft}: RoomPlayView): Gauge => ({label: 'Traps', meaning: 'threat', value: trapsLeft});

function chapterPanel(state: AppState, play: PathPlay): PanelPart {
	const {name, rooms} = chapterOf(placeOf(play));
	const text = rooms.map(
		(room): Span => ({
			text: `${starsText(starsOf(state, room))} ${room.name}`,
			tone: room === placeOf(play) ? 'yellow' : 'grey',
		}),
	);
	return {heading: `Chapter: ${name}`, text};
}

const markNames = {
	'certain-trap': '^ marks a trap that your move proved.',
	'certain-safe': 'S is proven safe: reveal it.',
};

/** The first chapters and the lessons name each mark that the game has put on the board. */
function marksNamed(play: PathPlay, {tiles}: RoomPlayView): Span[] {
	const {index, steps} = placeOf(play);
	const shown = Object.entries(markNames).filter(([mark]) => tiles.some(({state}) => state === mark));
	return (index <= lastOfBasics.index || steps.length > 0) && shown.length > 0
		? [{text: shown.map(([, name]) => name).join(' '), tone: 'grey'}]
		: [];
}

/** What follows a move that would leave a learner wondering. */
function afterword({messages}: AppState, {spotlight}: PlayScreen, play: PathPlay, room: RoomPlayView): Span[] {
	const cause = spotlight?.reading ? undefined : spotlight?.cause;
	const isTold = messages.length > 0;
	if (cause === 'lead' && isTold) return [{text: 'HINT again gives the move.', tone: 'grey'}];
	const isEarly = cause === 'leap' && isTold && placeOf(play).index < roomsPerChapter;
	const marks = cause === 'leap' || cause === 'move' ? marksNamed(play, room) : [];
	return isEarly ? [{text: 'A leap is a move that no one clue proves.'}, ...marks] : marks;
}

function wordsAndButtons(state: AppState, screen: PlayScreen, play: PathPlay): Pick<PlayView, 'speech' | 'buttons'> {
	const room = roomSeen(play.room.play);
	if (room.status !== 'playing') {
		const onward = detoursFrom(state, play).map(({text}, at): Span => ({text, tone: at === 0 ? 'yellow' : 'grey'}));
		const told = [...screen.ending, ...onward];
		return {
			speech: screen.spotlight?.reading ? spokenSpans(state) : [...spokenSpans({...state, messages: []}), ...told],
			buttons: clearedButtons(state, play),
		};
	}
	const step = screen.isPencilling ? undefined : stepIn(play);
	if (!step) {
		const tips = screen.isPencilling ? ruledTips(state, room, false) : [{text: placeOf(play).idea}];
		return {
			speech: [...spokenSpans(state, tips), ...afterword(state, screen, play, room)],
			buttons: playingButtons(state, screen, play),
		};
	}
	const {text, button = ''} = gestureFor(state, screen, step);
	return {
		speech: [...spokenSpans(state, [{text: step.reason}]), {text, tone: 'yellow', strong: true}],
		buttons: playingButtons(state, screen, play, button),
	};
}

function viewOf(state: AppState, screen: PlayScreen, play: PathPlay, room: RoomPlayView): PlayView {
	const place = placeOf(play);
	const isPlain = room.rules[0]?.id === plain.id;
	return {
		id: play.room.id,
		title: [room.status === 'won' ? {text: 'You win', tone: 'green', strong: true} : {text: place.name, strong: true}],
		tags: [`${chapterOf(place).name} ${(place.index % roomsPerChapter) + 1}/${roomsPerChapter}`],
		gauges: [trapsGauge(room), {label: 'Stars', meaning: 'gold', value: starsText(starsFor(play))}],
		notes: ruledNotes(room),
		panel: [...(isPlain ? [] : ruledPanel(room)), chapterPanel(state, play)],
		shape: {width: room.width + 2, height: room.height + 2, margin: 1},
		hasLongTexts: true,
		// An idea needs fewer rows than a step, and a finger needs tall tiles more than rows to spare.
		isWordy: place.steps.length > 0 || !usesFingers(state) || spareRows(state, play) < room.height,
		...wordsAndButtons(state, screen, play),
		needsMore: hasMet(play, 'chord'),
		hasSteadyButtons: true,
	};
}

function tellingOf({ending}: PlayScreen, play: PathPlay, room: RoomPlayView): Telling {
	const [place, step] = [placeOf(play), stepIn(play)];
	const {notes, suspect, certain} = play.room.play;
	const isOver = room.status === 'won';
	const heading = `${place.name} (${place.id}), of the chapter ${chapterOf(place).name}.`;
	return {
		place: play.room.id,
		turn: JSON.stringify([notes, suspect, certain.secrets]),
		isCleared: isOver,
		isOver,
		title: [heading, `${room.height} rows by ${room.width} columns.`, ...ruleSentences(room)].join(' '),
		gauges: [trapsGauge(room), {label: 'Stars', meaning: 'gold', value: starsFor(play)}],
		status: [
			...ruledStatus(room),
			...(step ? [`${step.reason} ${typedGesture(step, room.tiles[step.cell]?.label ?? '')}`] : []),
		],
		ending: ending.map(({text}) => text),
		facts: [],
		onward: isOver ? ['Type next, restart, map, menu or quit.'] : place.steps.length > 0 ? [] : [place.idea],
		help: [
			'hint: where to look; again for the move. It costs a star, as a slip does.',
			'next: the next room. restart. idea: what this room is about. map: every chapter.',
			...ruledHelp,
		],
	};
}

export function pathPresenter(state: AppState, screen: PlayScreen, play: PathPlay): PlayPresenter {
	const room = roomSeen(playExplained(play.room.play, screen.spotlight));
	return {
		view: () => viewOf(state, screen, play, room),
		board() {
			const {spotlight} = screen;
			const step =
				spotlight && (!['leap', 'move'].includes(spotlight.cause) || spotlight.reading) ? undefined : stepIn(play);
			return ruledBoard(room, play.cursor, step ? stepSpotlight(step) : spotlight);
		},
		telling: () => tellingOf(screen, play, room),
		record: () => (room.status === 'won' ? {choices: [{command: 'next', text: 'The next room.', type: 'onward'}]} : {}),
		readings: {...ruledReadings(state, room), map: () => mapLines(state), idea: () => [placeOf(play).idea]},
	};
}
