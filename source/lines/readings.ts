import type {AppState} from '../app/app-state.js';
import {gameOf} from '../app/queries.js';
import {codexLines} from '../app/reader/codex.js';
import {statisticsLines} from '../app/reader/statistics.js';
import {lineIn} from '../app/typed/cells.js';
import type {PlayPresenter} from '../app/views/play/presenter.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {parseCell} from '../board/coordinates.js';
import {InputError} from '../text/input-error.js';
import {boardLines} from './board-lines.js';
import {clueLines, lineSentence, lookLines} from './cell-words.js';
import {noLimits, type PrintLimits} from './excerpt.js';
import {helpLines} from './instructions.js';
import {mapLines} from './map-lines.js';
import {statusLines} from './narration.js';

const dungeonWords = ['legend', 'doors', 'abilities', 'summary', 'log'];

function refuse(reason: string): never {
	throw new InputError(reason);
}

function statusReading(presenter: PlayPresenter): string[] {
	const telling = presenter.telling();
	const panel = (presenter.view().panel ?? [])
		// An example speaks of the cells of its own picture, which would be taken for this room's.
		.filter(({example}) => example === undefined)
		.map(({heading, text}) => [`${heading}.`, ...text.map(span => span.text)].join(' '));
	return [telling.title, ...statusLines(telling), ...panel];
}

export function boardReading(presenter: PlayPresenter, limits: PrintLimits): string[] {
	const telling = presenter.telling();
	return [telling.title, ...statusLines(telling), ...boardLines(presenter.board(), limits)];
}

/** The answer to a command that only asks, and changes nothing; none for any other command. */
export function readingFor(state: AppState, text: string, limits: PrintLimits): readonly string[] | undefined {
	const presenter = playPresenterOf(state);
	const inHand = (): PlayPresenter => presenter ?? refuse('No game is open: start one first.');
	if (presenter?.readings && Object.hasOwn(presenter.readings, text)) return presenter.readings[text]?.();
	if (dungeonWords.includes(text)) refuse('That is for a run.');
	if (['help', 'h', '?'].includes(text)) return helpLines(presenter?.telling().help, gameOf(state)?.setup);
	if (['stats', 'statistics'].includes(text)) return statisticsLines(state, limits.columns);
	if (['codex', 'rules'].includes(text)) return codexLines();
	if (['board', 'room'].includes(text)) return boardReading(inHand(), limits);
	if (text === 'board all') return boardReading(inHand(), noLimits);
	if (text === 'status') return statusReading(inHand());
	if (text === 'clues') return clueLines(inHand().board());

	const [, word, place = ''] = /^(look|map|row|column|col)(?![a-z]{3}) ?(.*)$/.exec(text) ?? [];
	if (!word) return undefined;
	if (word === 'map') {
		const map = presenter?.map?.() ?? refuse('That is for a run.');
		return place === '' ? mapLines(map, limits) : [map.tellRoom(parseCell(map.floor, place))];
	}
	const board = inHand().board();
	if (word === 'look') return lookLines(board, place === '' ? board.cursor : parseCell(board, place));
	const {cell, line} = lineIn(board, text);
	return [lineSentence(board, cell, line === 'row')];
}
