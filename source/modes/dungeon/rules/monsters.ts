import type {Monster} from './model/encounter.js';
import type {Run} from './model/run.js';

/** By level, from 1. */
const commoners: readonly Monster[] = [
	{name: 'rat', letter: 'r'},
	{name: 'kobold', letter: 'k'},
	{name: 'ghoul', letter: 'g'},
	{name: 'troll', letter: 't'},
];

/** By depth, from 1, and then round again. */
const guardians: readonly Monster[] = [
	{name: 'warden', letter: 'W'},
	{name: 'minotaur', letter: 'M'},
	{name: 'basilisk', letter: 'B'},
	{name: 'lich', letter: 'L'},
	{name: 'dragon', letter: 'D'},
];

export const commonLevels = commoners.length;

export function monsterOf(level: number): Monster {
	return commoners[Math.min(level, commonLevels) - 1] as Monster;
}

export function guardianOf({depth}: Run): Monster {
	return guardians[(depth - 1) % guardians.length] as Monster;
}

/** So many monsters, a digit each and weakest first: fewer of each level than of the one below, but at least one. */
export function hordeOf(count: number, levels: number): string {
	const shares = (levels * (levels + 1)) / 2;
	let horde = '';
	for (let level = 2; level <= levels; level++) {
		horde += String(level).repeat(Math.max(1, Math.round((count * (levels + 1 - level)) / shares)));
	}
	return horde.padStart(count, '1');
}
