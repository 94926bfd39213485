import type {Action} from './actions.js';
import type {Dialog, Entry} from './app-state.js';

const longestTappedSeed = 32;

type Ways = {readonly setTo: (seed: string) => Action; readonly typing: Action; readonly done: Action};

/** A tap raises no keyboard on a phone, so a seed can be put together on the screen. */
export function seedPad(seed: string, {setTo, typing, done}: Ways): Dialog {
	const letters = [...'1234567890abcdefghijklmnopqrstuvwxyz-'].map(
		(label): Entry => ({label, action: setTo((seed + label).slice(0, longestTappedSeed))}),
	);
	return {
		title: 'Seed',
		layout: 'keypad',
		back: done,
		text: [
			seed === ''
				? {text: 'None: the game is ranked.', tone: 'grey'}
				: {text: `${seed.slice(-longestTappedSeed)}_`, strong: true},
		],
		entries: [
			...letters,
			{label: 'DEL', action: setTo([...seed].slice(0, -1).join(''))},
			{label: 'TYPE', action: typing},
			{label: 'DONE', action: done},
		],
	};
}
