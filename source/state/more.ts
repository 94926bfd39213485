import {counted} from '../board/text.js';
import {abilitiesOf} from '../content/runs.js';
import type {Action} from './actions.js';
import type {AppState, Dialog, Entry} from './app-state.js';
import {bindingFor} from './keys.js';
import {contextOf, roomView, runOf} from './queries.js';

export const backEntry: Entry = {label: 'BACK', action: {type: 'dismiss'}};

/** The buttons behind MORE, each with the key whose work it does. */
const labels: Readonly<Record<string, string>> = {
	i: 'HINT',
	o: 'ODDS',
	p: 'PAUSE',
	a: 'FLAG AROUND',
	tab: 'NEXT CELL',
	s: 'SAVE',
	r: 'RESTART',
	w: 'REPLAY',
	e: 'EXPORT',
	'-': 'SLOWER',
	'+': 'FASTER',
	g: 'NEXT GUESS',
	L: 'LOG',
	'?': 'HELP',
};

export function moreDialog(state: AppState): Dialog {
	const context = contextOf(state);
	const run = runOf(state);
	const abilities = (run?.status === 'alive' ? abilitiesOf(run) : []).map(
		({name, cost, description}, slot): Entry => ({
			label: name.toUpperCase(),
			key: String(slot + 1),
			tone: 'magenta',
			detail: `${description} ${counted(cost, 'charge')}.`,
			action: {type: 'ability', slot},
		}),
	);
	const keyed = Object.entries(run ? {...labels, n: 'NEW RUN'} : labels).flatMap(([key, label]): Entry[] => {
		const binding = context === 'replay' && key === 'p' ? undefined : bindingFor(context, key);
		return binding?.help ? [{label, key, detail: binding.help, action: binding.keys[key] as Action}] : [];
	});
	const mayLeave = run?.status === 'alive' && roomView(run).doors.some(({isOpen}) => isOpen);
	const doors: Entry[] = mayLeave ? [{label: 'DOORS', detail: 'Leave this room.', action: {type: 'doors'}}] : [];
	return {title: 'More', text: [], entries: [...abilities, ...doors, ...keyed, backEntry]};
}
