import type {Run} from '../../../run/runs.js';
import type {PlayScreen} from '../../play/screen.js';
import type {ButtonView, Gauge, PanelPart, PlayView} from '../../views/play/play-view.js';
import type {Line} from '../../words.js';
import {roomSight, runSight} from './sight.js';

const meanings: Readonly<Record<string, Gauge['meaning']>> = {hearts: 'life', score: 'score'};

export function runGauges(run: Run): Gauge[] {
	const {lair, trapsLeft, isWarded} = roomSight(run);
	const badges: Readonly<Record<string, Gauge['badge']>> = {
		hearts: isWarded ? {sign: ' +ward', words: 'warded', tone: 'cyan'} : undefined,
		score: run.hasAmulet ? {sign: '*', words: 'with the amulet'} : undefined,
	};
	return [
		{label: 'Traps', meaning: 'threat', value: lair ? 0 : trapsLeft},
		...(lair ? [{label: 'Foes', meaning: 'threat', value: trapsLeft} as const] : []),
		...runSight(run).gauges.map(({id, ...gauge}) => ({...gauge, meaning: meanings[id] ?? 'power', badge: badges[id]})),
	];
}

export function runTitle(run: Run): Pick<PlayView, 'title' | 'shortTitle'> {
	if (run.status === 'dead') return {title: [{text: 'Game over', tone: 'red', strong: true}]};
	const {kind, lair} = roomSight(run);
	const place = (floor: string, room: string): Line => [
		{text: `${floor} ${run.depth} `, strong: true},
		{text: room, tone: kind.colour, strong: true},
	];
	const shortTitle = place('Floor', kind.id);
	// A lair has one gauge more to find room for.
	if (lair) return {title: shortTitle};
	return {title: run.daily === undefined ? place('Floor', kind.name) : place('Daily floor', kind.id), shortTitle};
}

export function carriedPart(run: Run): PanelPart {
	const {abilities, held} = runSight(run);
	const carried = [...abilities, ...held];
	return {
		heading: 'You carry',
		text: [],
		isOwn: true,
		items: carried.map(({name, description}) => [name, description]),
		icons: carried.map(({id}) => `ability:${id}`),
	};
}

export function abilityButtons(run: Run, {aim}: PlayScreen): ButtonView[] {
	return runSight(run).abilities.map(({name}, slot) => ({
		label: name.toUpperCase(),
		rank: 'more',
		key: String(slot + 1),
		isOn: aim?.slot === slot,
		action: {type: 'ability', slot},
	}));
}

export function aimingButtons(run: Run, {slot, line}: NonNullable<PlayScreen['aim']>): ButtonView[] {
	const turn: ButtonView = {
		label: line === 'row' ? 'COLUMN' : 'ROW',
		key: 'Tab',
		action: {type: 'turn-aim'},
	};
	return [
		{label: 'USE', rank: 'main', key: 'Enter', action: {type: 'act', verb: 'reveal'}},
		...(runSight(run).abilities[slot]?.aim === 'line' ? [turn] : []),
		{label: 'CANCEL', action: {type: 'cancel-aim'}},
	];
}
