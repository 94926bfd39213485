import {amountOf} from '../../../board/rules/words.js';
import type {KeyEntry, RoomPlayView} from '../../../room/view.js';
import {InputError} from '../../../text/input-error.js';
import {listed} from '../../../text/phrases.js';
import type {Dialog, Entry} from '../../app-state.js';
import {backEntry} from '../../stack.js';

/** The number that a letter has for certain, if only one is left. */
export function provenNumber({possible: [value, other]}: KeyEntry): number | undefined {
	return other === undefined ? value : undefined;
}

/** As in "2", "2?" for a note, and "?". */
export function keyValue(entry: KeyEntry): string {
	return String(provenNumber(entry) ?? `${entry.note ?? ''}?`);
}

/** The same, but where there is no note, the numbers that are left: "1-3", "0,2". */
export function keyRange(entry: KeyEntry): string {
	if (entry.note !== null || provenNumber(entry) !== undefined) return keyValue(entry);
	return amountOf(entry.possible, true);
}

function keyMeaning(entry: KeyEntry): string {
	const noted = entry.note === null || provenNumber(entry) !== undefined ? '' : `, noted as ${entry.note}`;
	return `${amountOf(entry.possible)}${noted}`;
}

export function keyWords(entry: KeyEntry): string {
	return `${entry.label} is ${keyMeaning(entry)}.`;
}

function numbersDialog({key}: RoomPlayView, entry: KeyEntry): Dialog {
	const {letter, label, note, possible} = entry;
	const numbers = possible.map((number): Entry => {
		const rivals = key.filter(other => other !== entry && (provenNumber(other) ?? other.note) === number);
		return {
			label: String(number),
			key: String(number),
			value: number === note ? 'noted' : listed(rivals.map(rival => rival.label)) || undefined,
			action: {type: 'room-move', move: {type: 'note', letter, number}},
		};
	});
	const clear: Entry = {
		label: 'RUB OUT',
		key: 'x',
		action: {type: 'room-move', move: {type: 'note', letter, number: null}},
	};
	return {title: `Note ${label} as`, text: [], entries: [...numbers, ...(note === null ? [] : [clear]), backEntry]};
}

/** The letters that are on the board, or the numbers that one of them can be noted as. */
export function keyDialog(room: RoomPlayView, letter: number | undefined): Dialog {
	if (room.key.length === 0) throw new InputError('This room has no key to note.');
	const chosen = letter === undefined ? undefined : room.key[letter];
	if (chosen && provenNumber(chosen) !== undefined) throw new InputError(`${keyWords(chosen)} That is proven.`);
	if (chosen) return numbersDialog(room, chosen);
	const letters = room.key
		.filter(({isOnBoard}) => isOnBoard)
		.map(
			(entry): Entry => ({
				label: `${entry.label} = ${keyValue(entry)}`,
				key: entry.label,
				detail: keyWords(entry),
				action: {type: 'room-key', letter: entry.letter},
			}),
		);
	return {title: 'The key', text: [], entries: [...letters, backEntry]};
}
