import type {ButtonSpec} from '../components/button.js';
import type {BarContent} from '../components/frame.js';
import type {Run} from '../content/runs.js';
import {abilitiesOf, obstacleTo} from '../content/runs.js';
import type {AppState} from '../state/app-state.js';
import {playScreenOf} from '../state/play/screen.js';
import {roomView, usesFingers} from '../state/queries.js';
import type {Aim} from '../state/run/screens.js';
import type {Line} from '../state/words.js';
import {gauge} from './play-parts.js';

const gap = {text: '  '};

/** One row where the terminal is wide enough, and otherwise two. */
export function runBars(run: Run, columns: number): BarContent[] {
	const {kind, lair, trapsLeft, isWarded} = roomView(run);
	const traps = gauge('Traps', lair ? 0 : trapsLeft, 'red');
	const foes = lair ? gauge('Foes', trapsLeft, 'red') : [];
	const saysDaily = run.daily !== undefined && columns >= 50 && !lair;
	const place: Line =
		run.status === 'dead'
			? [{text: 'Game over', tone: 'red', strong: true}]
			: [
					{text: `${saysDaily ? 'Daily floor' : 'Floor'} ${run.depth} `, strong: true},
					{text: columns < 50 || lair || saysDaily ? kind.id : kind.name, tone: kind.colour, strong: true},
				];
	const hearts = [
		...gauge('Hearts', run.hearts, 'red'),
		...(isWarded ? [{text: ' +ward', tone: 'cyan'} as const] : []),
	];
	const charges = gauge('Charges', `${run.charges}/${run.maxCharges}`, 'magenta');
	const score = gauge('Score', `${run.score}${run.hasAmulet ? '*' : ''}`, 'yellow');
	if (columns >= 78)
		return [
			{
				left: [...traps, ...(lair ? [gap, ...foes] : []), gap, ...place],
				right: [...hearts, gap, ...charges, gap, ...score],
			},
		];
	return [
		{left: traps, centre: place, right: score},
		{left: hearts, centre: foes, right: charges},
	];
}

export function abilityButtons(state: AppState, run: Run): ButtonSpec[] {
	return abilitiesOf(run).map(({name}, slot) => ({
		label: `${state.terminal.width >= 50 && !usesFingers(state) ? `${slot + 1} ` : ''}${name.toUpperCase()}`,
		colour: run.status === 'alive' && obstacleTo(run, slot) === undefined ? 'magenta' : 'plain',
		isFocused: playScreenOf(state)?.aim?.slot === slot,
		action: {type: 'ability', slot},
	}));
}

export function aimingButtons(run: Run, {slot, line}: Aim): ButtonSpec[] {
	const turn: ButtonSpec = {label: line === 'row' ? 'COLUMN' : 'ROW', colour: 'blue', action: {type: 'turn-aim'}};
	return [
		{label: 'USE', colour: 'green', action: {type: 'act', verb: 'reveal'}},
		...(abilitiesOf(run)[slot]?.aim === 'line' ? [turn] : []),
		{label: 'CANCEL', action: {type: 'cancel-aim'}},
	];
}
