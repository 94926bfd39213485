import {parseCell} from '../../../board/coordinates.js';
import type {RoomPlayView} from '../../../room/view.js';
import {InputError} from '../../../text/input-error.js';
import {listed} from '../../../text/phrases.js';
import type {Action} from '../../actions.js';

const cellWords = {safe: 'safe?', trap: 'trap?', pencil: 'pencil', suspect: 'suspect'} as const;

function noteCommand({key}: RoomPlayView, text: string): Action {
	if (key.length === 0) throw new InputError('This room has no key to note.');
	const [, label, value] = /^([a-z]) ?=? ?(\d*|\?)$/.exec(text) ?? [];
	if (label === undefined) throw new InputError('Note a letter as in a=2, and rub it out with a=?.');
	const entry = key.find(other => other.label === label);
	if (!entry) throw new InputError(`The letters of the key are ${listed(key.map(other => other.label))}.`);
	const number = value === '' || value === '?' ? null : Number(value);
	return {type: 'room-move', move: {type: 'note', letter: entry.letter, number}};
}

/** The typed commands of a room with rules that take more than a word. The text is in lower case. */
export function ruledCommand(room: RoomPlayView, text: string): Action | undefined {
	if (/^note\b|^[a-z] ?=/.test(text)) return noteCommand(room, text.replace(/^note ?/, ''));
	const [, word, place = ''] = /^(safe|trap|pencil|suspect)\??(?![a-z]{2}) ?(.*)$/.exec(text) ?? [];
	if (word === undefined) return undefined;
	if (place === '') throw new InputError(`Name a cell too, as in ${word} A1.`);
	return {type: 'room-move', move: {type: cellWords[word as keyof typeof cellWords], cell: parseCell(room, place)}};
}
