import {type AppState, type Entry, emit} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {startJob} from '../../../app/pending.js';
import {playClock} from '../../../app/play/clock.js';
import {diggingVerb} from '../../../app/play/digging.js';
import {takeUp} from '../../../app/play/plays.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {freshId} from '../../../app/play/starting.js';
import {gameOf, gamePlayOf} from '../../../app/queries.js';
import {backEntry, showDialog} from '../../../app/stack.js';
import {centreOf} from '../../../board/grid.js';
import {randomFrom} from '../../../board/random.js';
import {gameOnBoard, isOver, passTime} from '../../../game/game.js';
import {parsePattern, patterns} from '../../../solver/sums/patterns/list.js';
import type {GamePlay} from '../../../storage/session.js';
import {dueCards, nextCard, type Training, trainingOf, weakPattern} from '../drills/training.js';
import {drillPresenter} from '../views/drill.js';
import {drillingOf} from './drilling.js';
import {hintDrill, markDrill} from './marking.js';

const patternsPerDialog = 7;

/** Any pattern that is named must exist. Without one, own mistakes and the weakest patterns are mixed. */
export function askForDrill(state: AppState, name?: string): AppState {
	const pattern = name === undefined ? undefined : parsePattern(name).id;
	return emit(state, {type: 'notes', request: {want: 'training', pattern}});
}

function another(state: AppState): AppState {
	return askForDrill(state, drillingOf(state).asked);
}

const drillController: PlayController<GamePlay> = {
	noun: 'drill',
	title: () => 'Drill',
	slot: () => 'drill',
	isWorthKeeping: () => false,
	isUnderWay: () => false,
	abandoned: play => play,
	costOfAbandoning: () => '',
	greeting: () => [],
	context: (_, {game}) => (isOver(game) ? 'drill-over' : 'drill'),
	command: (_state, _play, text) => (text === 'next' || text === 'skip' ? {type: 'new'} : undefined),
	present: (state, screen, play) => drillPresenter(state, screen, drillingOf(state), play),
	hasNoReplay: true,
	clock: playClock(
		state => gameOf(state)?.status === 'playing',
		(state, milliseconds) => {
			const play = gamePlayOf(state);
			return changePlayScreen(state, {play: {...play, game: passTime(play.game, milliseconds)}});
		},
	),
	grid: {verbOfPress: (state, press) => (isOver(gamePlayOf(state).game) ? undefined : diggingVerb(state, press))},
	handlers: {
		move: (state, {move}) => markDrill(state, move),
		hint: hintDrill,
		new: another,
	},
};

/** With a seed, a sitting is the same for everyone, and deals the drills that generate prints. */
export function dealNextDrill(state: AppState, own: Training, asked: string | undefined): AppState {
	const score = playScreenOf(state)?.drilling?.score ?? {right: 0, tries: 0};
	const id = freshId(state);
	const seed = state.seed === undefined ? id : `${state.seed}${state.launched > 0 ? `/${state.launched + 1}` : ''}`;
	const training = state.seed === undefined ? own : trainingOf([]);
	const kept = nextCard(training, state.today, asked);
	const pattern = kept?.card.pattern ?? asked ?? weakPattern(training, randomFrom(seed)).id;
	const due = dueCards(training, state.today).length;
	return startJob(
		{...state, launched: state.launched + 1},
		{
			name: 'drill',
			input: {pattern, seed, card: kept?.card, showing: kept?.showings ?? 0},
			label: 'Cutting a drill',
			holds: 'for-another-board',
			onAnswer(later, {drill, proof}) {
				const game = {...gameOnBoard(drill.board, id), status: 'playing'} as const;
				const play: GamePlay = {kind: 'game', game, cursor: centreOf(game.setup), revision: 0};
				const drilling = {drill, proof, asked, kept, due, found: [], isHinted: false, score};
				return changePlayScreen(takeUp(later, play, drillController), {drilling});
			},
		},
	);
}

export function offerPatterns(state: AppState, from: number): AppState {
	const all: Entry[] = [
		{label: 'Mixed', detail: 'Your own mistakes, and your weakest patterns most often.', action: {type: 'drill'}},
		...patterns.map(({id, name, text}): Entry => ({label: name, detail: text, action: {type: 'drill', pattern: id}})),
	];
	const next = from + patternsPerDialog;
	const more: Entry = {label: 'MORE', action: {type: 'drill-patterns', from: next < all.length ? next : 0}};
	return showDialog(state, {
		title: 'Drill which pattern?',
		text: [],
		entries: [...all.slice(from, next), more, backEntry],
	});
}
