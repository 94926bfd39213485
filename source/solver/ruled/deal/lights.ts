import type {Cell} from '../../../board/grid.js';
import {sample} from '../../../board/random.js';
import {flood} from '../flood.js';
import type {Draft, Ground, Job} from './draft.js';
import {Walk} from './walk.js';

const candidates = 4;

export function opensHidden({frame, hidden}: Job, {ground, lights}: Draft): boolean {
	if (hidden.length === 0) return false;
	const room = {...frame.shape, rules: frame.rules.ids, shown: ground.shown, fog: ground.fog, lights};
	return flood(room, lights).some(cell => hidden.includes(cell));
}

export function canLight(job: Job, ground: Ground, cell: Cell): boolean {
	return ground.shown[cell] !== null && !ground.fog.includes(cell) && !opensHidden(job, {ground, lights: [cell]});
}

/** Lights a tile wherever leaps do not suffice. Only where nothing else will do is it a fogged or hidden one. */
export function lighted(job: Job, ground: Ground): Draft {
	const {frame, random} = job;
	const lights = [...job.lit];
	const walk = new Walk(frame, job.budget, {ground, lights});
	while (walk.safeLeft > 0) {
		if (lights.length > 0 && walk.think(() => undefined) > 0) {
			walk.dig();
			continue;
		}
		const {knowledge} = walk;
		const safe = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
		const fit = safe.filter(cell => canLight(job, ground, cell));
		const helpOf = (cell: Cell): number =>
			frame.overlapsOf(cell).filter(({fact}) => fact < frame.area && knowledge.isLive(fact)).length;
		const [cell] = sample(random, fit.length > 0 ? fit : safe, candidates).sort((a, b) => helpOf(b) - helpOf(a));
		job.budget.left -= frame.area;
		lights.push(cell!);
		walk.open(cell!);
	}
	return {ground, lights};
}
