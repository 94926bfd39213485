import {pointers, type Settings} from '../../storage/settings.js';
import type {AppState, Entry} from '../app-state.js';
import {timeLimitText} from '../forms.js';
import {pointerMode} from '../queries.js';
import {fromRows} from './breakpoints.js';
import type {Preview} from './previews/preview.js';
import {themeExhibits} from './previews/samples.js';
import {switchEntry} from './switches.js';

type Named = {readonly id: string; readonly name: string};

const timeLimits = [0, 30, 60, 120, 300, 600, 1200];
const pointerDetails = {
	mouse: 'A click reveals, and a right click flags.',
	touch: 'A tap selects a cell, and the buttons act.',
	'one-tap': 'A tap reveals or flags at once, as a switch is set.',
} as const;

function after<Item>(items: readonly Item[], item: Item): Item {
	return items[(items.indexOf(item) + 1) % items.length] as Item;
}

const questionChoices = [
	[
		'by key',
		'f makes a flag a question mark; a right click removes it.',
		{questionMarks: false, questionClicks: false},
	],
	['off', 'Flagging a flag removes it.', {questionMarks: true, questionClicks: true}],
	['on', 'f or a right click makes a flag a question mark.', {questionMarks: true, questionClicks: false}],
] as const;

/** Each choice holds the patch that leads to the next. */
function questionEntry({questionMarks, questionClicks}: Settings): Entry {
	const [value, detail, patch] = questionChoices[questionMarks ? (questionClicks ? 2 : 0) : 1];
	const tone = questionMarks ? 'green' : undefined;
	return {id: 'questionMarks', label: 'Question marks', value, detail, tone, action: {type: 'set', patch}};
}

export function settingsEntries(state: AppState, themes: readonly Named[], theme: Named): Entry[] {
	const {settings} = state;
	const entry = (label: string, value: string, detail: string, patch: Partial<Settings>): Entry => ({
		id: Object.keys(patch)[0],
		label,
		value,
		detail,
		action: {type: 'set', patch},
	});
	const toggle = (id: Parameters<typeof switchEntry>[1]): Entry => ({
		...switchEntry(settings, id),
		tone: settings[id] ? 'green' : undefined,
	});
	const pointer = pointerMode(state);
	const {presetTimeLimit} = settings;
	return [
		{
			...entry('Theme', theme.name, `${themes.map(({name}) => name).join(', ')}.`, {theme: after(themes, theme).id}),
			tone: 'blue',
		},
		{...entry('Pointer', pointer, pointerDetails[pointer], {pointer: after(pointers, pointer)}), tone: 'blue'},
		questionEntry(settings),
		toggle('winByFlags'),
		entry(
			'Plain digs',
			settings.plainDigs ? 'mine' : 'auto',
			'In a duel, who makes the digs that one clue proves. They take no move.',
			{plainDigs: !settings.plainDigs},
		),
		toggle('judged'),
		toggle('tidy'),
		toggle('leapMarks'),
		entry('Time limit', timeLimitText(presetTimeLimit), 'A countdown for Beginner, Intermediate and Expert.', {
			presetTimeLimit: after(timeLimits, presetTimeLimit),
		}),
		// Those next to Back change no game, should a finger slip.
		toggle('ascii'),
		toggle('animations'),
		toggle('sound'),
		toggle('vibration'),
		{label: 'Back', action: {type: 'back'}},
	];
}

/** By the id of an entry, which is its setting. */
const explanations: Readonly<Record<string, string>> = {
	theme: 'Every theme keeps clues legible.',
	pointer: 'Mouse, touch or one-tap. The keys always work.',
	questionMarks: 'A question mark is only a note: it stops no dig.',
	winByFlags: 'Opening every safe cell always wins.',
	presetTimeLimit: 'When it runs out, the game is lost. Custom has a limit of its own.',
	ascii: 'Everything is then drawn in 7-bit characters.',
	animations: 'No key ever waits for one.',
};

/** The sample shows a setting at work, since it is drawn as a game would be. */
export function settingPreview(
	{terminal}: AppState,
	{id = '', detail = 'Settings are saved as they are changed.'}: Entry,
): Preview {
	const more = terminal.height >= fromRows.tall ? explanations[id] : undefined;
	return {
		exhibits: themeExhibits(terminal),
		text: [{text: detail}, ...(more ? [{text: more, tone: 'grey'} as const] : [])],
		facts: [],
	};
}
