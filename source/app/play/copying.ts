import {gridText} from '../../storage/daily-record.js';
import {isFinished, type Play, subjectOf} from '../../storage/session.js';
import {printable} from '../../text/printable.js';
import {type AppState, emit, say} from '../app-state.js';
import {modeOf} from '../registry.js';
import {madePractice} from './plays.js';
import {playOf} from './screen.js';

/** Where its seed or its code `givesAway` the traps, a play that has not ended becomes practice. */
export type Share = {readonly what: string; readonly text: string; readonly givesAway?: 'seed' | 'code' | undefined};

/** A finished daily gives its line of result, which spoils nothing. Any other play gives what its mode shares. */
export function copyPlay(state: AppState, otherwise: () => Share): AppState {
	const play = playOf(state) as Play;
	const daily = modeOf(play).daily?.record(state.records);
	const isResult = isFinished(play) && daily !== undefined && daily.date === subjectOf(play).daily;
	const {unicode, isConsole} = state.capabilities;
	const grid = gridText(daily?.grid ?? '', state.settings.ascii || !unicode || isConsole === true);
	const {what, text, givesAway}: Share = isResult
		? {what: 'Your result', text: [daily.result, ...grid].join('\n')}
		: otherwise();
	const said = `${what} is printed on exit.`;
	const shown = givesAway && !isFinished(play) ? madePractice(state) : state;
	const cost = {parts: [{text: `Its ${givesAway} gives it away, so it is now practice.`}], since: state.now};
	return say(emit(shown === state ? state : {...shown, notice: cost}, {type: 'copy', text, said}), said, 'cyan');
}

/**
 * A seed as a flag for a friend's shell, where it must stay text and give the same game. What this terminal cannot show
 * is spelt out in bytes.
 */
export function seedFlag({settings, capabilities}: AppState, seed: string): string {
	if (/^\w[\w.-]*$/.test(seed)) return `--seed ${seed}`;
	const canBeShown = capabilities.unicode && !settings.ascii ? printable(seed) === seed : /^[ -~]*$/.test(seed);
	if (canBeShown) return `--seed='${seed.replaceAll("'", "'\\''")}'`;
	const spelt = (character: string): string =>
		Array.from(new TextEncoder().encode(character), byte => `\\${byte.toString(8).padStart(3, '0')}`).join('');
	// A shell drops the line ends with which a command's output ends.
	const body = seed.replace(/\n+$/, '');
	return `--seed="$(printf '${body.replace(/\W/gu, spelt)}')"${"$'\\n'".repeat(seed.length - body.length)}`;
}
