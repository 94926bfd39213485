import type {Cell} from '../../../board/grid.js';
import {sample} from '../../../board/random.js';
import {flood} from '../flood.js';
import type {Draft, Ground, Job} from './draft.js';
import {Walk} from './walk.js';

const candidates = 8;
/** Of those, the ones nearest to live clues are tried out. */
const tried = 4;

export function opensHidden({frame, hidden}: Job, {ground, lights}: Draft): boolean {
	if (hidden.length === 0) return false;
	const room = {...frame.shape, rules: frame.rules.ids, shown: ground.shown, fog: ground.fog, lights};
	return flood(room, lights).some(cell => hidden.includes(cell));
}

export function canLight(job: Job, ground: Ground, cell: Cell): boolean {
	return ground.shown[cell] !== null && !ground.fog.includes(cell) && !opensHidden(job, {ground, lights: [cell]});
}

/** A light for a walk that sticks: one that leads on, and by a leap if one is wanted. It is fogged or hidden only if all are. */
function nextLight(job: Job, walk: Walk, wantsLeap: boolean): Cell {
	const {frame, random} = job;
	const {knowledge, ground} = walk;
	const safe = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
	const fit = safe.filter(cell => canLight(job, ground, cell));
	const helpOf = (cell: Cell): number =>
		frame.overlapsOf(cell).filter(({fact}) => fact < frame.area && knowledge.isLive(fact)).length;
	const likeliest = sample(random, fit.length > 0 ? fit : safe, candidates)
		.map(cell => ({cell, help: helpOf(cell)}))
		.sort((a, b) => b.help - a.help);
	job.budget.left -= frame.area;
	let helpful: Cell | undefined;
	for (const {cell} of likeliest.slice(0, tried)) {
		const facts = walk.factsAfter(cell);
		if (facts > (wantsLeap ? 1 : 0)) return cell;
		if (facts > 0) helpful ??= cell;
	}
	return helpful ?? likeliest[0]!.cell;
}

/** Lights a tile wherever leaps do not suffice. */
export function lighted(job: Job, ground: Ground): Draft {
	const lights = [...job.lit];
	const walk = new Walk(job.frame, job.budget, {ground, lights});
	let leaps = 0;
	while (walk.safeLeft > 0) {
		const facts = lights.length > 0 ? walk.think(() => undefined) : 0;
		if (facts > 1) leaps++;
		if (facts > 0) walk.dig();
		else {
			lights.push(nextLight(job, walk, leaps < job.target.forced.most));
			walk.open(lights.at(-1)!);
		}
	}
	return {ground, lights};
}
