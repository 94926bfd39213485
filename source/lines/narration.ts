import type {AppState} from '../app/app-state.js';
import type {Telling} from '../app/views/play/presenter.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {listed} from '../text/phrases.js';
import {boardLines} from './board-lines.js';
import type {PrintLimits} from './excerpt.js';
import {changeSentences} from './move-words.js';

/** What the listener knows already. */
export type Told = Pick<Telling, 'place' | 'turn' | 'isOver'> & {readonly covers: string};

export function toldOf(state: AppState): Told | undefined {
	const presenter = playPresenterOf(state);
	if (!presenter) return undefined;
	const {place, turn, isOver} = presenter.telling();
	return {place, turn, isOver, covers: presenter.board().covers};
}

export function statusLines({gauges, status}: Telling): string[] {
	const figures = gauges.map(({label, value, most}) => `${label} ${value}${most === undefined ? '' : ` of ${most}`}`);
	return [[...figures, ...gauges.flatMap(({badge}) => badge?.words ?? [])].join(', '), ...status];
}

/** The clues that the full screen marks for a hint or a proof, where its sentence cannot name them all. */
function markedLines({facts}: Telling, {messages}: AppState): string[] {
	const isAboutThem = messages.every(({kind}) => kind === 'hint');
	return isAboutThem && facts.length > 1 ? [`The marked clues are ${listed(facts)}.`] : [];
}

/**
 * What has happened since the last telling. The words come before the board, so that a listener can stop at them. With
 * no `limits` to print within, the board is left out.
 */
export function narration(before: Told | undefined, state: AppState, limits: PrintLimits | undefined): string[] {
	const said = state.messages.map(({text}) => text);
	const presenter = playPresenterOf(state);
	if (!presenter) return said;
	const [telling, board] = [presenter.telling(), presenter.board()];
	const {isOver, isCleared} = telling;
	const messages = said.length > 0 ? [...said, ...markedLines(telling, state)] : [];
	const earlier = before?.place === telling.place ? before : undefined;
	const hasEnded = isOver && !earlier?.isOver;
	const onward = !earlier || isCleared || isOver ? telling.onward : [];
	if (earlier && !hasEnded && earlier.covers === board.covers)
		return earlier.turn === telling.turn ? messages : [...messages, ...statusLines(telling), ...onward];
	const ending = telling.ending.length > 0 ? telling.ending : ['This game is over.'];
	return [
		// Clearing a room opens and flags all that was left, which is no news.
		...(earlier && !isCleared ? changeSentences(earlier.covers, board) : []),
		...messages,
		...(earlier ? [] : [telling.title]),
		...(hasEnded ? [...ending, ...markedLines(telling, state)] : []),
		...statusLines(telling),
		...(limits && (earlier || !isCleared) ? boardLines(board, limits) : []),
		...onward,
	];
}
