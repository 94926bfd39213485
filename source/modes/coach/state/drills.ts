import {type AppState, type Entry, emit, say} from '../../../app/app-state.js';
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
import type {Move} from '../../../board/moves.js';
import {randomFrom} from '../../../board/random.js';
import {gameOnBoard, isOver, passTime} from '../../../game/game.js';
import {parsePattern, patterns} from '../../../solver/sums/patterns/list.js';
import type {GamePlay} from '../../../storage/session.js';
import {counted} from '../../../text/phrases.js';
import {dueCards, nextCard, type Training, trainingOf, weakPattern} from '../drills/training.js';
import {drillPresenter} from '../views/drill.js';
import {type DrillChoice, drillingOf, sprintLeft, sprintTime} from './drilling.js';
import {endIfTimeIsUp, hintDrill, markDrill} from './marking.js';

const patternsPerDialog = 7;

/** Without a pattern, own mistakes and the weakest patterns are mixed. */
export function askForDrill(state: AppState, asked: DrillChoice = {}): AppState {
	const noFlags = asked.noFlags ?? playScreenOf(state)?.drilling?.asked.noFlags ?? state.settings.noFlags;
	return emit(state, {type: 'notes', request: {want: 'training', choice: {...asked, noFlags}}});
}

/** After a sprint comes another. Its first drill alone has the whole time, which is what starts the score afresh. */
function another(state: AppState): AppState {
	const drilling = drillingOf(state);
	const left = sprintLeft(drilling, gamePlayOf(state).game);
	return askForDrill(state, {
		...drilling.asked,
		timeLeft: left === 0 ? sprintTime : left && Math.min(left, sprintTime - 1),
	});
}

/** A sprint does not wait after a right answer. */
function mark(before: AppState, move: Move): AppState {
	const state = markDrill(before, move);
	const {game} = gamePlayOf(state);
	return game.status === 'won' && sprintLeft(drillingOf(state), game) ? another(state) : state;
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
	context: (_, {game}) => (game.status === 'timed-out' ? 'sprint-over' : isOver(game) ? 'drill-over' : 'drill'),
	command: (_state, _play, text) => (text === 'next' || text === 'skip' ? {type: 'new'} : undefined),
	present: (state, screen, play) => drillPresenter(state, screen, drillingOf(state), play),
	hasNoReplay: true,
	clock: playClock(
		state => gameOf(state)?.status === 'playing',
		(state, milliseconds) => {
			const play = gamePlayOf(state);
			return endIfTimeIsUp(changePlayScreen(state, {play: {...play, game: passTime(play.game, milliseconds)}}));
		},
	),
	grid: {verbOfPress: (state, press) => (isOver(gamePlayOf(state).game) ? undefined : diggingVerb(state, press))},
	handlers: {
		move: (state, {move}) => mark(state, move),
		hint: hintDrill,
		new: another,
	},
};

/** With a seed, a sitting is the same for everyone, and deals the drills that generate prints. */
export function dealNextDrill(state: AppState, own: Training, asked: DrillChoice): AppState {
	const last = playScreenOf(state)?.drilling;
	const {noFlags = false, timeLeft} = asked;
	const isSprint = timeLeft !== undefined;
	const goesOn = last && (isSprint ? timeLeft < sprintTime : last.asked.timeLeft === undefined);
	const score = goesOn ? last.score : {right: 0, tries: 0};
	const praise =
		goesOn && isSprint && gameOf(state)?.status === 'won' && !last.isHinted && parsePattern(last.drill.pattern).phrase;
	const id = freshId(state);
	const seed = state.seed === undefined ? id : `${state.seed}${state.launched > 0 ? `/${state.launched + 1}` : ''}`;
	// Sprints are not fitted to the player, so that their scores compare.
	const training = state.seed === undefined && !isSprint ? own : trainingOf([]);
	const kept = nextCard(training, state.today, asked.pattern);
	const pattern = kept?.card.pattern ?? asked.pattern ?? weakPattern(training, randomFrom(seed)).id;
	const due = dueCards(training, state.today).length;
	return startJob(
		{...state, launched: state.launched + 1},
		{
			name: 'drill',
			input: {pattern, seed, card: kept?.card, showing: kept?.showings ?? 0, noFlags},
			label: 'Cutting a drill',
			holds: 'for-another-board',
			onAnswer(later, {drill, proof, isOwn}) {
				const game = {...gameOnBoard(drill.board, id), status: 'playing'} as const;
				const play: GamePlay = {kind: 'game', game, cursor: centreOf(game.setup), revision: 0};
				const drilling = {
					drill,
					proof,
					asked,
					kept: isOwn ? kept : undefined,
					due,
					found: [],
					isHinted: false,
					score,
					bestSprint: own.sprints.get(noFlags),
				};
				const dealt = changePlayScreen(takeUp(later, play, drillController), {drilling});
				return praise ? say(dealt, `Right: ${praise}. Now ${counted(drill.goal.length, 'cell')}.`, 'green') : dealt;
			},
		},
	);
}

export function offerPatterns(state: AppState, from: number): AppState {
	const {noFlags = state.settings.noFlags} = playScreenOf(state)?.drilling?.asked ?? {};
	const all: Entry[] = [
		{label: 'Mixed', detail: 'Your own mistakes, and your weakest patterns most often.', action: {type: 'drill'}},
		{label: 'Sprint', detail: 'As many as you can in a minute.', action: {type: 'drill', timeLeft: sprintTime}},
		noFlags
			? {
					label: 'With flags',
					detail: 'Known mines are flagged, and you flag the rest.',
					action: {type: 'drill', noFlags: false},
				}
			: {
					label: 'No flags',
					detail: 'No mine is flagged: find only the safe cells.',
					action: {type: 'drill', noFlags: true},
				},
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
