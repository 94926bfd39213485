import {describe, expect, test} from 'vitest';
import {loadedParts} from '../../source/app/features.js';
import {hintsFor, keyForButton} from '../../source/app/keys/meaning.js';
import {actionNames, readKeys} from '../../source/app/keys/named.js';
import {mayRepeat} from '../../source/app/keys/repeating.js';
import {keysIn} from '../../source/app/reader/help.js';
import {diggingButtons} from '../../source/app/views/play/buttons.js';
import {parseFile} from '../../source/storage/parse-file.js';
import {settingsFormat} from '../../source/storage/settings.js';
import {testApp} from '../support/app.js';

const start = keys => testApp({settings: {keys}, seed: 'a'}).do({type: 'start-preset', name: 'expert'});
const wasd = {
	up: 'w',
	left: 'a',
	down: 's',
	right: 'd',
	around: 'A',
	'type-dig': 'D',
	save: 'S',
	safe: 'S',
	watch: 'v',
	why: 'Q',
};

describe('your own keys', () => {
	test('take the place of the usual ones, and leave the arrows', () => {
		const app = start(wasd);
		const {cursor} = app.play;
		expect(app.state.parts.keyFaults).toEqual([]);
		expect(app.press('w w d k h left').play.cursor).toBe(cursor - 60);
	});

	test('may be swapped, and the footer, the help, the buttons and the held-key guard follow', () => {
		const app = start({reveal: 'f', flag: 'space'}).press('space');
		const {state} = app;
		expect(app.play.game.board.cover[app.play.cursor]).toBe('1');
		expect(hintsFor(state.parts, 'game').slice(0, 2)).toEqual(['f reveal', 'Space flag']);
		expect(keysIn(state, 'game').find(([, help]) => help.startsWith('Reveal'))[0]).toBe('f');
		expect(diggingButtons(state).map(button => keyForButton(state.parts, 'game', button))).toEqual(['f', 'Space', 'c']);
		expect([mayRepeat(state, 'f'), mayRepeat(state, 'space')]).toEqual([false, true]);
	});

	test('keep every entry behind MORE, at its own work', () => {
		const entries = keys => start(keys).press('space').do({type: 'more'}).dialog.entries;
		const work = keys => entries(keys).map(({label, action}) => [label, action]);
		expect(work(wasd)).toEqual(work({}));
		expect(entries(wasd).find(({label}) => label === 'SAVE').key).toBe('S');
	});

	test('each name moves some key', () => {
		const idle = actionNames.filter(name => !loadedParts({[name]: '§'}).bindings.some(({keys}) => '§' in keys));
		expect(idle).toEqual([]);
	});

	test.each([
		[{flag: 'c'}, '"c" clashes with chord, so flag keeps its own.'],
		[{flag: 'Up'}, '"Up" clashes with a fixed key (Arrows, h j k l), so flag keeps its own.'],
		[{hint: ';', flag: ';'}, '";" clashes with hint, so flag keeps its own.'],
		[
			{flag: 'c', chord: 'o'},
			'"o" clashes with odds, so chord keeps its own. "c" clashes with chord, so flag keeps its own.',
		],
		[{falg: ';'}, 'There is no action "falg"; did you mean flag?'],
		[{flag: 'ctrl+f'}, '"ctrl+f" is no key that the game hears, so flag keeps its own.'],
		[{flag: []}, '"[]" is no key that the game hears, so flag keeps its own.'],
	])('name the fault in %j, and keep the default', (keys, fault) => {
		const app = start(keys).do({type: 'modes-loaded'}).press('f');
		expect(app.state.notice.parts[0].text).toBe(`Keys: ${fault}`);
		expect(app.play.game.board.cover[app.play.cursor]).toBe('1');
	});

	test('are read as people write them', () => {
		const text = `{ // no version
			"keys": {"Flag Around": "shift+a", "DIG": "Spacebar, Return", "new_at_once": 0, "up": ["ц", "ArrowUp"], "odds": ",", "hint": " ",},
		}`;
		const {value, health} = parseFile(settingsFormat, text);
		const own = {
			around: ['A'],
			reveal: ['space', 'enter'],
			'new-at-once': ['0'],
			up: ['w', 'up'],
			odds: [','],
			hint: ['space'],
		};
		expect([health, readKeys(value.keys)]).toEqual(['older', {own, faults: []}]);
	});
});

test.each([
	['{\n"keys": {type-dig: ";"}}', 'line 2, column 14 (a name with a hyphen needs quotes)'],
	['{keys: {flag: \u201cg\u201d}}', 'line 1, column 15 (quotes must be straight)'],
	['{keys: {flag: g}}', 'line 1, column 15 (a quote, comma or bracket is missing or astray)'],
	['{keys: {flag: "g"}', 'line 1, column 19 (it ends too soon)'],
	['{"Keys": {}}', '"Keys" (no such name is known)'],
	['{"version": "3"}', '"version" (it must be a whole number, without quotes)'],
	['{"theme": "default", "sound": "false"}', '"sound" (it cannot be "false")'],
	['{"roomGrade": 9, "ascii": true}', '"roomGrade" (it cannot be 9)'],
	['{"keys": "\\u009B2J"}', '"keys" (it cannot be "?2J")'],
	['[]', 'its start (it must begin with {)'],
])('a slip in %j is placed', (text, place) => {
	expect(parseFile(settingsFormat, text).place).toBe(place);
});

test('names without quotes, and single quotes, are read', () => {
	const typed = parseFile(settingsFormat, "{keys: {flag: 'g', 'type-dig': ['D',],}, // mine\n\u00a0sound: false}");
	expect(typed).toEqual(parseFile(settingsFormat, '{"keys": {"flag": "g", "type-dig": ["D"]}, "sound": false}'));
	expect(typed.value.sound).toBe(false);
});

test("a hint names the player's key for WHY", () => {
	const app = testApp({settings: {keys: wasd}}).do({type: 'start-room', setup: {rules: ['liar'], grade: 1}});
	expect(app.press('i i').said).toContain('WHY (Q) has the steps.');
});

test("the review's report and a delve's build share a key, and move apart", () => {
	const keysOf = screen =>
		start({report: 'R'}).state.parts.bindings.flatMap(({keys}) =>
			Object.keys(keys).filter(key => keys[key].screen === screen),
		);
	expect([keysOf('report'), keysOf('build')]).toEqual([['R'], ['b']]);
});
