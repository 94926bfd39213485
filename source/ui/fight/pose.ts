import {type Animation, progressOf} from '../../app/animations.js';
import type {AppState} from '../../app/app-state.js';
import type {FightView} from '../../app/views/play/fight.js';
import {clamp} from '../../board/grid.js';

/** How a foe is drawn at one moment. Shares go in steps, so that nothing is painted again for no change. */
export type Pose = {
	/** What its bar holds, and how far the part that is draining reaches. */
	readonly health: number;
	readonly draining: number;
	/** In pixels. */
	readonly shift: readonly [across: number, down: number];
	/** From 0 to 1: white from a blow, red as it acts, and stone once it has fallen. */
	readonly flash: number;
	readonly rage: number;
	readonly stone: number;
	/** The damage, which rises from it, and how far it has risen. */
	readonly wound?: {readonly text: string; readonly rise: number} | undefined;
};

const inSteps = (share: number): number => Math.round(clamp(share, 0, 1) * 6) / 6;

export function poseOf({health, hasFallen}: FightView, {animations = [], now}: AppState): Pose {
	const find = (kind: Animation['kind']): [Animation | undefined, number] => {
		const found = animations.find(each => each.kind === kind);
		return [found, found ? progressOf(found, now) : 1];
	};
	const [[blow, flinch], [, fall], [, lunge]] = [find('flinch'), find('fall'), find('lunge')];
	const [before, after] = blow?.health ?? [health, health];
	const isHit = flinch >= 0 && flinch < 1;
	const thrust = lunge > 0 ? Math.sin(Math.PI * Math.min(1, lunge)) : 0;
	const shake = isHit && before > after ? Math.round(3 * Math.cos(flinch * 16) * (1 - flinch) ** 2) : 0;
	const stone = hasFallen ? inSteps(fall) : 0;
	return {
		health: flinch < 0 ? before : isHit ? after : health,
		draining: isHit ? Math.round(before + (after - before) * clamp(flinch * 1.6 - 0.4, 0, 1)) : 0,
		shift: [shake - Math.round(3 * thrust), Math.round(thrust + 3 * stone)],
		flash: isHit && before > after ? inSteps(1 - flinch * 3) : 0,
		rage: inSteps(thrust),
		stone,
		wound: isHit && blow?.text ? {text: blow.text, rise: inSteps(flinch)} : undefined,
	};
}
