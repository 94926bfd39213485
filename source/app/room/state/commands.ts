import {parseCell} from '../../../board/coordinates.js';
import {type PencilColour, pencilColours} from '../../../room/play.js';
import type {RoomPlayView} from '../../../room/view.js';
import {InputError} from '../../../text/input-error.js';
import {listed} from '../../../text/phrases.js';
import type {Action} from '../../actions.js';
import {colourSigns} from '../colour-signs.js';

const cellWords = {safe: 'safe?', trap: 'trap?', pencil: 'pencil', suspect: 'suspect'} as const;

function colourIn(word: string): PencilColour | undefined {
	return pencilColours.find(colour => colour === word || colourSigns[colour] === word);
}

function colourNamed(word: string): PencilColour {
	const colour = colourIn(word);
	if (!colour) throw new InputError(`The pencil's colours are ${listed(pencilColours)}.`);
	return colour;
}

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
	const [, first = '', rest = ''] =
		/^(?:pencil (?=[%&=]|[a-z]{4}))?([%&=]|[a-z]+?)\??((?:[ ,]|(?<=\W)|[a-z]\d|$).*)$/.exec(text) ?? [];
	if (first === 'wipe' && rest !== '')
		return {type: 'room-move', move: {type: 'wipe', colour: colourNamed(rest.trim())}};
	const mark = Object.hasOwn(cellWords, first) ? cellWords[first as keyof typeof cellWords] : colourIn(first);
	if (mark === undefined && first !== 'why') return undefined;
	const places = rest.match(/[a-z] ?\d+(?![^ ,])|[^ ,]+/g) ?? [];
	const cells = [...new Set(places.map(place => parseCell(room, place)))];
	if (cells[0] === undefined) throw new InputError(`Name a cell too, as in ${first} A1.`);
	return mark ? {type: 'room-mark', mark, cells} : {type: 'why-cell', cell: cells[0]};
}
