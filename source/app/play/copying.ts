import {gridText} from '../../storage/daily-record.js';
import {isFinished, type Play, subjectOf} from '../../storage/session.js';
import {printable} from '../../text/printable.js';
import {type AppState, emit, say} from '../app-state.js';
import {modeOf} from '../registry.js';

/** `cost` is a sentence on what sharing has done to the play. */
type Share = {readonly what: string; readonly text: string; readonly cost?: string | undefined};

export const seedShownCost = 'Its seed gives it away, so it is now practice.';

/** A finished daily gives its line of result, which spoils nothing. Any other play gives what its mode shares. */
export function copyPlay(state: AppState, play: Play, otherwise: () => Share): AppState {
	const daily = modeOf(play).daily?.record(state.records);
	const isResult = isFinished(play) && daily !== undefined && daily.date === subjectOf(play).daily;
	const {unicode, isConsole} = state.capabilities;
	const grid = gridText(daily?.grid ?? '', state.settings.ascii || !unicode || isConsole === true);
	const {what, text, cost}: Share = isResult
		? {what: 'Your result', text: [daily.result, ...grid].join('\n')}
		: otherwise();
	const said = `${what} is printed on exit.`;
	return say(
		emit(cost ? {...state, notice: {parts: [{text: cost}], since: state.now}} : state, {type: 'copy', text, said}),
		said,
		'cyan',
	);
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
