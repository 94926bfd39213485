import type {Gauge, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import type {Line} from '../../../app/words.js';
import type {Run} from '../rules/index.js';
import {roomSight, runSight} from './sight.js';

export function runGauges(run: Run): Gauge[] {
	const {lair, trapsLeft, isWarded} = roomSight(run);
	const ward = isWarded ? ({sign: ' +ward', words: 'warded', tone: 'cyan'} as const) : undefined;
	const amulet = run.hasAmulet ? {sign: '*', words: 'with the amulet'} : undefined;
	return [
		{label: 'Traps', meaning: 'threat', value: lair ? 0 : trapsLeft},
		...(lair ? [{label: 'Foes', meaning: 'threat', value: trapsLeft} as const] : []),
		{label: 'Hearts', meaning: 'life', value: run.hearts, badge: ward},
		{label: 'Charges', meaning: 'power', value: run.charges, most: run.maxCharges},
		{label: 'Score', meaning: 'score', value: run.score, badge: amulet},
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
	const carried = runSight(run).abilities;
	return {
		heading: 'You carry',
		text: [],
		isOwn: true,
		items: carried.map(({name, description}) => [name, description]),
		icons: carried.map(({id}) => `ability:${id}`),
	};
}
