import type {Cell} from '../../../board/grid.js';
import {sample} from '../../../board/random.js';
import type {Knowledge} from '../engine/knowledge.js';
import type {Draft} from './draft.js';
import type {Job} from './job.js';
import {Walk} from './walk.js';

const candidates = 8;
/** Of those, the ones nearest to live clues are tried out. */
const tried = 4;

/** A light for a walk that sticks: one that leads on, by a leap if it can. It is fogged only if all are. */
function nextLight(job: Job, walk: Walk): Cell {
	const {frame, random} = job;
	const {knowledge, ground} = walk;
	const safe = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
	const fit = safe.filter(cell => !ground.fog.includes(cell));
	const helpOf = (cell: Cell): number =>
		frame.overlapsOf(cell).filter(({fact}) => fact < frame.area && knowledge.isLive(fact)).length;
	const likeliest = sample(random, fit.length > 0 ? fit : safe, candidates)
		.map(cell => ({cell, help: helpOf(cell)}))
		.sort((a, b) => b.help - a.help);
	job.budget.left -= frame.area;
	let helpful: Cell | undefined;
	for (const {cell} of likeliest.slice(0, tried)) {
		const facts = walk.factsAfter(cell);
		if (facts > 1) return cell;
		if (facts > 0) helpful ??= cell;
	}
	return helpful ?? likeliest[0]!.cell;
}

/** Lights a tile wherever leaps do not suffice, from the start or `from` where a walk stuck. */
export function lighted(job: Job, {ground, lights: first}: Draft, from?: Knowledge): Draft {
	const lights = [...first];
	const walk = new Walk(job, {ground, lights}, from);
	while (walk.safeLeft > 0) {
		const facts = lights.length > 0 ? walk.think(() => undefined) : 0;
		if (facts > 0) walk.dig();
		else {
			lights.push(nextLight(job, walk));
			walk.open(lights.at(-1)!);
		}
	}
	return {ground, lights};
}
