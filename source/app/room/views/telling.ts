import {cellsOf} from '../../../board/grid.js';
import type {RoomPlayView} from '../../../room/view.js';
import type {AppState} from '../../app-state.js';
import {namesOf} from '../../views/cell-names.js';
import {built} from '../../views/pages/page.js';
import type {PlayPresenter} from '../../views/play/presenter.js';
import {plainText} from '../../words.js';
import {keyWords} from '../state/key-dialog.js';
import {whyText} from '../state/why.js';
import {lettersInPlay} from './aids.js';
import {ruleLines} from './pages.js';

const printedWidth = 78;

export const ruledHelp = [
	'tidy: make every plain move. why, why B2: the proof of the last move, or of a tile.',
	'rules: the rules of this room, with examples. lesson: a small room that teaches one.',
	'safe B2, trap B2: pencil a tile. wipe: take off every pencil mark.',
	'yellow B2 C2, or cyan or magenta: colour tiles, or those that a clue reads. wipe cyan.',
	'a=2, a=?: note a letter of a cipher, or rub it out. key: read the key.',
	'suspect B2: mark a clue as the false one.',
	'Marks: . hidden, F flag, S proven safe, s? t? pencil, ~ fog, [ ] a dark tile,',
	'2? a suspected clue, 2! the false one, b3 a letter and its number, % & = colours.',
];

/** What a listener must keep in mind besides the board. */
export function ruledStatus(room: RoomPlayView): string[] {
	const {key, tiles, status} = room;
	const trusted = cellsOf(room).filter(cell => tiles[cell]?.isTrusted);
	const isSought = status === 'playing' && !tiles.some(({falseClue}) => falseClue === 'certain');
	const doubted = cellsOf(room).filter(cell => tiles[cell]?.shown !== undefined && !tiles[cell].isTrusted);
	if (isSought && trusted.length > doubted.length && doubted.length > 0)
		return [`Still in doubt: ${namesOf(room, doubted)}.`];
	if (isSought && trusted.length > 0) return [`Proven true: ${namesOf(room, trusted)}.`];
	const narrowed = lettersInPlay(room).filter(({note, possible}) => note !== null || possible.length < key.length);
	return narrowed.length > 0 ? [`Key: ${narrowed.map(keyWords).join(' ')}`] : [];
}

export function ruleSentences({rules, legend, tiles}: RoomPlayView): string[] {
	const shades = tiles.some(({shade}) => shade) ? ['A dark tile is in [ ].'] : [];
	return [...rules.map(({name, line}) => `${name}: ${line}`), ...legend, ...shades];
}

/** Answers to the words of the line mode that only ask. */
export function ruledReadings(state: AppState, room: RoomPlayView): NonNullable<PlayPresenter['readings']> {
	const rules = (): string[] => ruleLines(room, printedWidth).map(line => plainText(built(line)));
	const why = (): string[] => whyText(state);
	return {
		rules,
		rule: rules,
		key: () => (room.key.length > 0 ? lettersInPlay(room).map(keyWords) : ['This room has no key.']),
		why,
		w: why,
	};
}
