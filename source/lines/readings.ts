import type {AppState} from '../app/app-state.js';
import {lineIn} from '../app/typed/cells.js';
import {statisticsLines} from '../app/views/pages/statistics.js';
import type {Played} from '../app/views/play/mode.js';
import {playedOf} from '../app/views/play/shown.js';
import {parseCell} from '../board/coordinates.js';
import {codexLines} from '../modes/rooms/views/pages.js';
import {InputError} from '../text/text.js';
import {boardLines} from './board-lines.js';
import {clueLines, lineSentence, lookLines} from './cell-words.js';
import {endlessPaper, type Paper} from './excerpt.js';
import {helpLines} from './instructions.js';
import {mapLines} from './map-lines.js';
import {statusLines} from './narration.js';

const dungeonWords = ['legend', 'doors', 'abilities', 'summary', 'log'];

function refuse(reason: string): never {
	throw new InputError(reason);
}

function statusReading(played: Played): string[] {
	const telling = played.telling();
	const panel = (played.view().panel ?? [])
		// An example speaks of the cells of its own picture, which would be taken for this room's.
		.filter(({example}) => example === undefined)
		.map(({heading, text}) => [`${heading}.`, ...text.map(span => span.text)].join(' '));
	return [telling.title, ...statusLines(telling), ...panel];
}

export function boardReading(played: Played, paper: Paper): string[] {
	const telling = played.telling();
	return [telling.title, ...statusLines(telling), ...boardLines(played.board(), paper)];
}

/** The answer to a command that only asks, and changes nothing; none for any other command. */
export function readingFor(state: AppState, text: string, paper: Paper): readonly string[] | undefined {
	const played = playedOf(state);
	const inHand = (): Played => played ?? refuse('No game is open: start one first.');
	if (played?.readings && Object.hasOwn(played.readings, text)) return played.readings[text]?.();
	if (dungeonWords.includes(text)) refuse('That is for the dungeon.');
	if (['help', 'h', '?'].includes(text)) return helpLines(played?.telling().help);
	if (['stats', 'statistics'].includes(text))
		return statisticsLines(state.records, state.today, paper.columns, state.history);
	if (['codex', 'rules'].includes(text)) return codexLines();
	if (['board', 'room'].includes(text)) return boardReading(inHand(), paper);
	if (text === 'board all') return boardReading(inHand(), endlessPaper);
	if (text === 'status') return statusReading(inHand());
	if (text === 'clues') return clueLines(inHand().board());

	const [, word, place = ''] = /^(look|map|row|column|col)(?![a-z]{3}) ?(.*)$/.exec(text) ?? [];
	if (!word) return undefined;
	if (word === 'map') {
		const map = played?.map?.() ?? refuse('That is for the dungeon.');
		return place === '' ? mapLines(map, paper) : [map.tellRoom(parseCell(map.floor, place))];
	}
	const board = inHand().board();
	if (word === 'look') return lookLines(board, place === '' ? board.cursor : parseCell(board, place));
	const {cell, line} = lineIn(board, text);
	return [lineSentence(board, cell, line === 'row')];
}
