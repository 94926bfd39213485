import type {AppState, Dialog, Entry} from '../../../app/app-state.js';
import {usesFingers} from '../../../app/queries.js';
import {ruleExhibit} from '../../../app/room/views/examples.js';
import {earned, type Preview} from '../../../app/views/previews/preview.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {listed} from '../../../text/phrases.js';
import {quoted} from '../../../text/printable.js';
import {timeText} from '../../../text/time.js';
import {pickedSetup} from '../state/picker.js';
import {roomTallyFor} from '../tallies.js';

/** The dialog's entries as a screen has them: with rules by name, where a typist is told their ids, and with a seed. */
export function pickerEntries(state: AppState, {entries}: Dialog): Entry[] {
	const {rules, grade} = pickedSetup(state);
	const names = listed(rulesOf(rules).all.map(({name}) => name));
	const seed: Entry = {
		label: 'SEED',
		value: state.seed === undefined ? undefined : 'set',
		detail:
			state.seed === undefined
				? 'A seed deals the same room each time, as practice.'
				: `Seed ${quoted(state.seed, 28)}.`,
		action: {type: 'seed-pad', isTyped: !usesFingers(state), after: {type: 'pick-room'}},
	};
	const ranking = state.seed === undefined ? '' : ', as practice';
	const start = {...(entries[0] as Entry), detail: `${names} at grade ${grade}${ranking}.`};
	return entries.with(0, start).toSpliced(-1, 0, seed);
}

/** The example of each chosen rule, that of the highlighted part first, and the record under them all. */
export function pickerPreview(state: AppState, {action, detail = ''}: Entry): Preview {
	const {rules, grade} = pickedSetup(state);
	const part = action.type === 'pick-room' ? action.choice : undefined;
	const chosen = rulesOf(rules).all.toSorted((a, b) => Number(b.part === part) - Number(a.part === part));
	const {played, won, bestTime, streak} = roomTallyFor(state.records.rooms, rules, grade);
	return {
		exhibits: chosen.map(({id}) => ruleExhibit(id)),
		text: [{text: detail}, ...chosen.map(({line}) => ({text: line, tone: 'cyan'}) as const)],
		facts: [
			earned('Best', bestTime, timeText),
			earned('Won', played, all => `${won}/${all}`),
			earned('Streak', streak),
		],
	};
}
