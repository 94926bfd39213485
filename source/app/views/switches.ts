import type {Settings} from '../../storage/settings.js';
import type {Entry} from '../app-state.js';

const switches = {
	winByFlags: ['Win by flags', 'Flags on exactly the mines win a classic game. One try a game.'],
	standard: ['Standard', 'As ranked elsewhere: the first dig only safe, no pause, no flag-around.'],
	judged: ['Judged', 'A needless guess always loses, and a forced one never.'],
	noFlags: ['No flags', 'Classic games are played without flags, and so without chords.'],
	tidy: ['Tidy', 'In a single room, one key makes every plain move.'],
	leapMarks: ['Leap marks', 'Marks what else a leap proves. From the next single room.'],
	ascii: ['ASCII only', 'For fonts that lack blocks and arrows.'],
	animations: ['Animations', 'The torch, blows, ripples, flying gold, and the end of a game.'],
	sound: ['Sound', 'The bell rings at the end of a game or a room.'],
	vibration: ['Vibration', 'In Termux, with the Termux:API app.'],
	questionMarks: ['Question marks'],
} as const;

/** Turns a setting on or off, in any menu. */
export function switchEntry(settings: Settings, id: keyof typeof switches): Entry {
	const [label, detail] = switches[id];
	const patch = {[id]: !settings[id], ...(id === 'standard' && {noGuess: false, noGuessLevel: 0})};
	return {id, label, value: settings[id] ? 'on' : 'off', detail, action: {type: 'set', patch}};
}
