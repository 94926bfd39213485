import {pencilColours} from '../../room/play.js';
import type {Feature} from '../feature.js';
import {all, type Bindings} from '../keys/binding.js';
import {readerScreen} from '../reader/position.js';
import {colourSigns} from './colour-signs.js';
import {markTiles, noteAtCursor, showKey, tidy, wipe} from './state/aids.js';
import {takeColour, togglePencil} from './state/pencil.js';
import {closeProof, explainCell, readProof} from './state/why.js';
import {ruleExhibit} from './views/examples.js';
import {rulesPage} from './views/pages.js';

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['ruled'], name: 't', hint: 't tidy', help: 'Tidy: make every move that one fact proves.', keys: {t: tidy}},
	{contexts: ['proving'], name: 'w, W', help: 'Why: the next step of the proof of a hint, the last move or the selected tile; the step before.', keys: {w: {type: 'why', by: 1}, W: {type: 'why', by: -1}}},
	{contexts: ['ruled'], name: 's, x', help: 'Pencil a tile as safe?, or as trap?.', keys: {s: {type: 'room-mark', mark: 'safe?'}, x: {type: 'room-mark', mark: 'trap?'}}},
	{contexts: ['ruled'], name: '%, &, =', help: 'Colour a tile, or all that a clue reads, as in "one trap among these".', keys: Object.fromEntries(pencilColours.map(mark => [colourSigns[mark], {type: 'room-mark', mark}]))},
	{contexts: ['ruled'], name: 'z', help: 'Wipe every pencil mark.', keys: {z: wipe}},
	{contexts: ['ruled'], name: 'P', help: 'Take up the pencil, so that clicks and taps make its marks; put it down.', keys: {P: {type: 'pencil'}}},
	{contexts: ['ruled'], name: 'e', help: 'Edit the key of a cipher. Flagging a letter does too.', keys: {e: {type: 'room-key'}}},
	{contexts: ['ruled'], name: 'u', help: 'Suspect a clue of being the false one. Flagging it does too.', keys: {u: {type: 'room-mark', mark: 'suspect'}}},
	{contexts: ['ruled', 'rules'], name: 'T', help: 'A lesson: the first room of the rule\'s chapter on the path.', keys: {T: {type: 'rule-lessons'}}},
	{contexts: ['proving'], name: '?', hint: '? rules', trails: true, help: 'The rules of the room, each with an example.', keys: {'?': {type: 'open', screen: 'rules'}}},
	{contexts: ['rules'], name: 'Enter', keys: all('enter ?', {type: 'back'})},
];

/** The aids and the proofs of a room with rules, in any mode whose controller has a `ruledRoom`. */
export const ruledRoomFeature: Feature = {
	exampleOf: ruleExhibit,
	screens: {rules: readerScreen(rulesPage, 'rules')},
	bindings,
	contexts: {rules: ['scrolling', 'returning']},
	words: {
		tidy,
		t: tidy,
		wipe,
		why: {type: 'why', by: 1},
		key: {type: 'room-key'},
		rules: {type: 'open', screen: 'rules'},
	},
	handlers: {
		'room-mark': markTiles,
		'room-key': (state, {letter}) => showKey(state, letter),
		'room-note': (state, {number}) => noteAtCursor(state, number),
		pencil: togglePencil,
		'pencil-colour': (state, {colour}) => takeColour(state, colour),
		'why-cell': (state, {cell}) => explainCell(state, cell),
		why: (state, {by}) => readProof(state, by),
		'close-proof': closeProof,
	},
};
