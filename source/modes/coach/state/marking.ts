import {type AppState, advise, hushed, say} from '../../../app/app-state.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {gamePlayOf} from '../../../app/queries.js';
import type {Span} from '../../../app/words.js';
import {covers, flagAt, isUnsettled, withCover} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {neighboursOf} from '../../../board/field.js';
import type {Cell} from '../../../board/grid.js';
import {applyMove, type Move} from '../../../board/moves.js';
import {defaultRules, type Game, isOver} from '../../../game/game.js';
import {parsePattern} from '../../../solver/sums/patterns/list.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';
import {intervals} from '../drills/training.js';
import {cellsLeft, changeDrilling, type Drilling, drillingOf, sprintLeft, sprintPenalty} from './drilling.js';
import {addNotes} from './notes.js';

function changeGame(state: AppState, patch: Partial<Game>): AppState {
	const play = gamePlayOf(state);
	return changePlayScreen(state, {play: {...play, game: {...play.game, ...patch}}});
}

function returnText({kept}: Drilling, isRight: boolean): string {
	if (!kept) return '';
	const days = isRight ? intervals[kept.box + 1] : 0;
	if (days === undefined) return ' You have learnt this one.';
	return ` It comes back ${days === 0 ? 'soon' : days === 1 ? 'tomorrow' : `in ${days} days`}.`;
}

/** Without a fault the drill is solved, though with a hint it does not count as right. */
function finish(state: AppState, fault?: string): AppState {
	const drilling = drillingOf(state);
	const {drill, proof, kept, isHinted, score} = drilling;
	const pattern = parsePattern(drill.pattern);
	const time = Math.round(gamePlayOf(state).game.elapsed);
	const isRight = fault === undefined && !isHinted;
	const solved = `${isRight ? 'Right' : 'Solved with a hint'}, in ${timeText(time)}: ${pattern.phrase}.`;
	const headline = `${fault ?? solved}${returnText(drilling, isRight)}`;
	const ending: Span[] = [
		{
			text: headline,
			tone: isRight ? 'green' : fault ? 'red' : 'yellow',
			strong: true,
			kind: isRight ? 'success' : undefined,
		},
		{text: fault ? proof : pattern.text},
	];
	const scored = changeDrilling(state, {score: {right: score.right + Number(isRight), tries: score.tries + 1}});
	const ended = changePlayScreen(changeGame(hushed(scored), {status: fault ? 'abandoned' : 'won'}), {ending});
	const done = {pattern: pattern.id, card: kept?.card.id, isRight, time};
	return endIfTimeIsUp(addNotes(ended, [], [{type: 'try', date: state.today, ...done}]));
}

export function endIfTimeIsUp(state: AppState): AppState {
	const drilling = drillingOf(state);
	if (sprintLeft(drilling, gamePlayOf(state).game) !== 0) return state;
	const {score, bestSprint, asked} = drilling;
	const {right, tries} = score;
	const isBest = right > (bestSprint ?? 0);
	const best = isBest ? ' Your best sprint yet!' : bestSprint ? ` Your best is ${bestSprint}.` : '';
	const result: Span = {
		text: `Time is up: ${right} right of ${tries}.${best}`,
		tone: isBest ? 'green' : 'yellow',
		kind: isBest ? 'success' : undefined,
		strong: true,
	};
	const ending = [result, ...(playScreenOf(state)?.ending.slice(0, 1) ?? [])];
	const ended = changePlayScreen(changeGame(hushed(state), {status: 'timed-out'}), {ending});
	return addNotes(ended, [], [{type: 'sprint', date: state.today, right, noFlags: asked.noFlags ?? false}]);
}

/** The cells that a move speaks for. A safe cell is only marked, as its number would change the question. */
function cellsOfMove({board}: Game, {found}: Drilling, move: Move): Cell[] {
	const {type, cell} = move;
	if (found.includes(cell)) throw new InputError(`${cellName(board.field, cell)} is marked already.`);
	// Cells that are marked safe count as open, so that a number can be flagged around.
	const markedSafe = found.filter(other => isUnsettled(board, other));
	const seen = withCover(board, markedSafe, covers.open);
	const {refusal} = applyMove(seen, move, defaultRules);
	if (refusal !== undefined)
		throw new InputError(flagAt(board, cell) > 0 ? `${cellName(board.field, cell)} is a given mine.` : refusal);
	const isAround = type === 'chord' || type === 'flag-around';
	return isAround ? neighboursOf(board.field, cell).filter(other => isUnsettled(seen, other)) : [cell];
}

export function markDrill(before: AppState, move: Move): AppState {
	const play = gamePlayOf(before);
	const {board} = play.game;
	if (isOver(play.game)) throw new InputError('This drill is over: next deals another.');
	const drilling = drillingOf(before);
	const {safe, mines} = drilling.drill;
	const saysSafe = move.type === 'dig' || move.type === 'chord';
	if (!saysSafe && drilling.asked.noFlags) throw new InputError('This drill is without flags: reveal the safe cells.');
	const cells = cellsOfMove(play.game, drilling, move);
	const state = changePlayScreen(before, {play: {...play, cursor: move.cell}});
	const slip = cells.find(cell => !(saysSafe ? safe : mines).includes(cell));
	if (slip !== undefined) {
		const isOpposite = (saysSafe ? mines : safe).includes(slip);
		const truth = isOpposite ? `is ${saysSafe ? 'a mine' : 'safe'}` : 'could be a mine or safe';
		const cost = drilling.asked.timeLeft === undefined ? '' : ` That costs ${sprintPenalty / 1000}s.`;
		return finish(changeDrilling(state, {slip}), `No: ${cellName(board.field, slip)} ${truth}.${cost}`);
	}
	const flagged = saysSafe ? state : changeGame(state, {board: withCover(board, cells, covers.flag)});
	const marked = changeDrilling(flagged, {found: [...drilling.found, ...cells]});
	const left = cellsLeft(drillingOf(marked)).length;
	if (left === 0) return finish(marked);
	const aside = left === cellsLeft(drilling).length ? ', that follows too' : '';
	return say(marked, `Yes${aside}. ${counted(left, 'cell')} to go.`, 'green');
}

/** First the pattern and its numbers, and then the answer. */
export function hintDrill(state: AppState): AppState {
	const {drill, isHinted} = drillingOf(state);
	if (isOver(gamePlayOf(state).game)) return state;
	if (isHinted) return finish(state, 'Here is the answer.');
	const {name, text} = parsePattern(drill.pattern);
	return advise(changeDrilling(state, {isHinted: true}), `${name}. ${text} Hint again for the answer.`);
}
