import {rulesOf} from '../../../board/rules/combine.js';
import type {Rule, Voice} from '../../../board/rules/rule.js';
import {pencilColours} from '../../../room/play.js';
import type {KeyEntry, RoomPlayView} from '../../../room/view.js';
import {impliedByClue} from '../../../solver/ruled/implied.js';
import type {AppState} from '../../app-state.js';
import {playScreenOf} from '../../play/screen.js';
import {pointerMode} from '../../queries.js';
import {rememberLast} from '../../remember-last.js';
import {diggingButtons, menuButton, moreButton, type Wanted} from '../../views/play/buttons.js';
import type {ButtonView, Note, PanelPart} from '../../views/play/play-view.js';
import {joined, type Line, type Span} from '../../words.js';
import {colourSigns} from '../colour-signs.js';
import {isUndecided, roomInHand} from '../state/in-play.js';
import {keyRange, keyValue, provenNumber} from '../state/key-dialog.js';
import {unmetRules} from '../state/new-rules.js';
import {colourInHand} from '../state/pencil.js';

/** Those on the board; and any other that is known, as from under fog, since its number is barred to the rest. */
export function lettersInPlay({key, status}: RoomPlayView): KeyEntry[] {
	return key.filter(entry => entry.isOnBoard || (status === 'playing' && provenNumber(entry) !== undefined));
}

/** Each letter with its number: proven, noted, or those that are left. */
function keyNote(room: RoomPlayView): Note {
	const wording = (equals: string, written = keyRange): Line[] =>
		lettersInPlay(room).map(entry => [
			{text: `${entry.label}${equals}`, tone: 'grey'},
			{text: written(entry), tone: provenNumber(entry) === undefined ? 'yellow' : 'green', strong: true},
		]);
	const packed = (items: readonly Line[]): Line[] => [joined(items, ' ')];
	// The last wording may take two rows, but none drops what is known.
	const tight = (entry: KeyEntry): string =>
		entry.possible.length < room.key.length ? keyRange(entry) : keyValue(entry);
	return {id: 'key', items: [wording(' = '), wording('='), packed(wording('=', tight)), packed(wording('', tight))]};
}

/** What the letters on mixed clues stand for. */
function legendNote(legend: NonNullable<Voice['legend']>): Note {
	const wording = (wordOf: (voice: Voice) => string): Line[] =>
		legend.map(([mark, voice]) => [
			{text: mark, tone: 'cyan', strong: true},
			{text: wordOf(voice), tone: 'grey'},
		]);
	// Each mark is the initial of its voice's name.
	const names = wording(({name}) => name.replace(/^.| .*/g, ''));
	return {items: [wording(({gist}) => ` ${gist}`), names, [joined(names, ' ')]]};
}

function ruleNote({id, part, name, line, gist}: Rule): Note {
	const spans = (...wordings: string[]): Span[] => wordings.map(text => ({text, tone: 'cyan'}));
	// A name for the lack of a rule would be one more word to wonder at.
	if (part === 'none') return {id, sentences: spans(line), briefs: spans(gist)};
	return {id, sentences: spans(`${name}: ${line}`, line), briefs: spans(gist, name, id)};
}

export function ruledNotes(room: RoomPlayView): Note[] {
	const {all, voice} = rulesOf(room.sight.rules);
	const keys = [room.key.length > 0 && keyNote(room), voice.legend && legendNote(voice.legend)];
	return [...all.map(ruleNote), ...keys.filter(note => !!note)];
}

/** For a side panel. */
export function ruledPanel(room: RoomPlayView): PanelPart[] {
	const {voice} = rulesOf(room.sight.rules);
	const legend = room.legend.map((text): Span => ({text, tone: 'cyan'}));
	return room.rules.map(({id, name, line}) => ({
		id,
		heading: name,
		text: [{text: line}, ...(id === voice.id ? legend : [])],
	}));
}

function wantedInRoom(state: AppState): Wanted {
	const {room, cursor, tile} = roomInHand(state);
	if (isUndecided(tile)) return 'reveal';
	if (tile.shown === undefined || playScreenOf(state)?.isPencilling) return undefined;
	const traps = tile.reads.filter(cell => room.tiles[cell]?.state === 'flag');
	return impliedByClue(room.sight, cursor, {traps})?.safe.length ? 'chord' : undefined;
}

/** REVEAL, FLAG and CHORD; with the pencil in hand, its two marks and COLOUR; and then the three colours. */
export function ruledDiggingButtons(state: AppState): ButtonView[] {
	const buttons = diggingButtons(state, () => wantedInRoom(state));
	if (!playScreenOf(state)?.isPencilling) return buttons;
	const inHand = colourInHand(state);
	const colours = pencilColours.map(
		(colour): ButtonView => ({
			label: `INK ${colourSigns[colour]}`,
			key: colourSigns[colour],
			isOn: colour === inHand,
			action: {type: 'pencil-colour', colour},
		}),
	);
	if (inHand) return colours;
	const [reveal, flag] = buttons as [ButtonView, ButtonView];
	return [
		{...reveal, label: 'SAFE?'},
		{...flag, label: 'TRAP?'},
		{label: 'COLOUR', action: {type: 'pencil-colour', colour: pencilColours[0]}},
	];
}

/** With a colour in hand, it wipes only that. */
function wipeButton(state: AppState): ButtonView {
	return {label: 'WIPE', action: {type: 'room-move', move: {type: 'wipe', colour: colourInHand(state)}}};
}

export const tidyButton: ButtonView = {label: 'TIDY', action: {type: 'room-move', move: {type: 'tidy'}}};
export const hintButton: ButtonView = {label: 'HINT', key: 'i', action: {type: 'hint'}};
export const whyButton: ButtonView = {label: 'WHY', action: {type: 'why', by: 1}};
export const rulesButton: ButtonView = {id: 'rules', label: 'RULES', action: {type: 'open', screen: 'rules'}};

/** For a single room and the path alike. WHY is always fifth, so that a finger can stay on it. */
export function roomButtons(state: AppState, ...aids: ButtonView[]): ButtonView[] {
	const {isPencilling} = playScreenOf(state) ?? {};
	const pencil: ButtonView = {id: 'pencil', label: 'PENCIL', isOn: isPencilling, action: {type: 'pencil'}};
	return [
		...ruledDiggingButtons(state),
		...(isPencilling
			? [{label: 'DONE', action: pencil.action}, whyButton, wipeButton(state)]
			: [moreButton, whyButton, menuButton]),
		...[...aids, pencil, rulesButton].map((button): ButtonView => ({...button, rank: 'more'})),
	];
}

/** What to say while there is no message: how the pencil works, or at the start what is new here. */
export function ruledTips(state: AppState, room: RoomPlayView, isUntouched: boolean): Span[] {
	const hasKeys = pointerMode(state) === 'mouse';
	const colour = colourInHand(state);
	if (colour) return [{text: `${hasKeys ? 'Click' : 'Tap'} tiles, or a clue, to ink them ${colour}.`, tone: colour}];
	if (playScreenOf(state)?.isPencilling)
		return [
			{
				text: `Pencil: ${hasKeys ? 'reveal for safe?, flag for trap?. z wipes, and P ends.' : 'nothing is revealed until DONE.'}`,
				tone: 'cyan',
			},
		];
	if (!isUntouched) return [];
	const ids = room.rules.map(({id}) => id);
	if (unmetRules(state, ids).length > 0)
		return [
			{
				text: hasKeys
					? 'New rule: ? shows an example, and T a lesson.'
					: 'New rule? LESSON teaches it, and leads back.',
				tone: 'grey',
			},
		];
	if (room.isHexagonal && hasKeys) return [{text: 'Home, PgUp, End and PgDn step slantwise.', tone: 'grey'}];
	if (room.key.length > 0) return [{text: 'Flag a letter to note its number.', tone: 'grey'}];
	return [{text: room.hasFalseClue ? 'Flag a clue to mark it as suspect.' : 'No guess is needed here.', tone: 'grey'}];
}

/** The worked example of each of these rules, joined by +. */
export const examplesOf = rememberLast((ids: string) =>
	(ids === '' ? [] : rulesOf(ids.split('+')).all).map(
		(rule, _, all): PanelPart => ({
			heading: all.length > 1 ? `${rule.name}, for example` : 'For example',
			tone: 'grey',
			example: rule.id,
			text: [{text: rule.example.text, tone: 'grey'}],
		}),
	),
);
