import type {AppState} from '../../../app/app-state.js';
import {gameGauges} from '../../../app/game/gauges.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {diggingButtons, menuButton} from '../../../app/views/play/buttons.js';
import {fieldView} from '../../../app/views/play/field.js';
import type {ButtonView, Gauge, PlayView} from '../../../app/views/play/play-view.js';
import type {PlayPresenter, Telling} from '../../../app/views/play/presenter.js';
import {type PlayRecord, pointsOf, sumsRecord} from '../../../app/views/play/record.js';
import type {Role, TileView} from '../../../app/views/play/tile.js';
import {spokenSpans} from '../../../app/views/speech.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {type Game, isOver} from '../../../game/game.js';
import {parsePattern} from '../../../solver/sums/patterns/list.js';
import type {GamePlay} from '../../../storage/session.js';
import {counted, listed} from '../../../text/phrases.js';
import {cellsLeft, type Drilling, sprintLeft} from '../state/drilling.js';

const help = [
	'In a drill, DA1 says that A1 is safe and FA1 that it is a mine. One wrong mark ends it.',
	'hint: the pattern; again for the answer. next: another drill.',
	'drill 1-2-1: one pattern. patterns: a list of them. drill: all, the weakest most often.',
	'sprint: as many as you can in a minute. drill no flags: only safe cells; drill flags: as before.',
	'Marks: . hidden, F mine, S marked safe.',
];

function titleOf({asked, kept}: Drilling): string {
	if (asked.timeLeft !== undefined) return 'Sprint';
	return kept ? 'Your mistake' : asked.pattern ? parsePattern(asked.pattern).name : 'Drill';
}

/** A card holds more than its pattern, so its numbers are marked from the start. */
function showsClues({kept, isHinted}: Drilling, game: Game): boolean {
	return kept !== undefined || isHinted || isOver(game);
}

function taskOf({drill, kept, asked}: Drilling): string {
	const cells = counted(drill.goal.length, asked.noFlags ? 'safe cell' : 'cell');
	const how = asked.noFlags ? 'Reveal what is safe, with no flags.' : 'Reveal what is safe, flag what is a mine.';
	if (kept && drill.clues.length > 0) return `From a game of ${kept.date}: the marked numbers settle ${cells}. ${how}`;
	return `${asked.pattern ? 'The' : 'One'} pattern here settles ${cells}. ${how}`;
}

function gaugesOf(drilling: Drilling, game: Game): Gauge[] {
	const {right, tries} = drilling.score;
	const left = sprintLeft(drilling, game);
	const timeLimit = left === undefined ? undefined : Math.ceil(left / 1000);
	const clock = left === undefined ? {} : {elapsed: 0, setup: {...game.setup, timeLimit}};
	return [
		...gameGauges({...game, status: 'playing', ...clock}),
		{label: 'Right', meaning: 'score', value: `${right}/${tries}`},
	];
}

function boardOf(drilling: Drilling, {game, cursor}: GamePlay): BoardView {
	const {drill, found, slip} = drilling;
	const field = fieldView(game.board, cursor, undefined);
	const missed = isOver(game) ? cellsLeft(drilling) : [];
	const facts = showsClues(drilling, game) ? drill.clues : [];
	const tileAt = (cell: Cell): TileView => {
		const isSafe = drill.safe.includes(cell);
		const isMissed = missed.includes(cell);
		const roles: Partial<Record<Role, boolean>> = {
			safe: isSafe && (isMissed || found.includes(cell)),
			mine: isMissed && !isSafe,
			fact: facts.includes(cell),
			'needless-guess': cell === slip && !isMissed,
			[isSafe ? 'shown-safe' : 'shown-mine']: isMissed,
		};
		const tile = field.tileAt(cell);
		// A given mine cannot be unflagged, but looks like any other.
		const state = tile.state === 'proven' ? 'flag' : tile.state;
		return {...tile, state, roles: (Object.keys(roles) as Role[]).filter(role => roles[role])};
	};
	return {...field, tileAt, hasCursor: !isOver(game)};
}

function buttonsOf(state: AppState, {asked}: Drilling, game: Game): ButtonView[] {
	const patterns: ButtonView = {label: 'PATTERN', action: {type: 'drill-patterns'}};
	// The tap that was meant for the last drill of a sprint must not sweep its score away.
	if (game.status === 'timed-out') return [patterns, menuButton, {label: 'AGAIN', rank: 'main', action: {type: 'new'}}];
	if (isOver(game)) return [{label: 'NEXT', rank: 'main', action: {type: 'new'}}, patterns, menuButton];
	return [
		...diggingButtons(state).slice(0, asked.noFlags ? 1 : 2),
		{label: 'HINT', action: {type: 'hint'}},
		{label: 'SKIP', action: {type: 'new'}},
		patterns,
		menuButton,
	];
}

function viewOf(state: AppState, {ending}: PlayScreen, drilling: Drilling, game: Game): PlayView {
	return {
		id: game.id,
		title: [{text: titleOf(drilling), strong: true}],
		shortTitle: [{text: drilling.asked.timeLeft === undefined ? 'Drill' : 'Sprint', strong: true}],
		tags: [...(drilling.asked.noFlags ? ['no flags'] : []), ...(drilling.due > 0 ? [`${drilling.due} due`] : [])],
		gauges: gaugesOf(drilling, game),
		notes: [],
		shape: {width: game.setup.width, height: game.setup.height, margin: 0},
		isWordy: true,
		hasSteadyButtons: true,
		speech: [...ending, ...spokenSpans(state, isOver(game) ? [] : [{text: taskOf(drilling)}])],
		buttons: buttonsOf(state, drilling, game),
	};
}

function tellingOf({ending}: PlayScreen, drilling: Drilling, game: Game): Telling {
	const {drill} = drilling;
	const names = (cells: readonly Cell[]): string[] => cells.map(cell => cellName(game.setup, cell));
	const answer = (label: string, cells: readonly Cell[]): string[] => {
		const asked = cells.filter(cell => drill.goal.includes(cell));
		return asked.length > 0 ? [`${label}: ${listed(names(asked))}.`] : [];
	};
	const facts = showsClues(drilling, game) ? names(drill.clues) : [];
	const marked = drilling.kept && facts.length > 0 ? ` The marked numbers are ${listed(facts)}.` : '';
	return {
		...{place: game.id, turn: 0, isCleared: false, isOver: isOver(game), status: [], help},
		title: `${titleOf(drilling)}. ${taskOf(drilling)}${marked}`,
		gauges: gaugesOf(drilling, game),
		ending: [...ending.map(({text}) => text), ...answer('Safe', drill.safe), ...answer('Mines', drill.mines)],
		facts,
		onward: isOver(game) ? ['Type next, patterns, menu or quit.'] : [],
	};
}

function recordOf({drill, found}: Drilling, game: Game): Partial<PlayRecord> {
	const board = sumsRecord(fieldView(game.board, 0, undefined), game.setup.mines);
	return {
		status: game.status === 'won' ? 'won' : isOver(game) ? 'lost' : 'playing',
		boards: [{...board, safe: pointsOf(game.setup, cell => found.includes(cell) && drill.safe.includes(cell))}],
	};
}

export function drillPresenter(state: AppState, screen: PlayScreen, drilling: Drilling, play: GamePlay): PlayPresenter {
	return {
		view: () => viewOf(state, screen, drilling, play.game),
		board: () => boardOf(drilling, play),
		record: () => recordOf(drilling, play.game),
		telling: () => tellingOf(screen, drilling, play.game),
	};
}
