import type {Monster} from './model/encounter.js';
import type {Run} from './model/run.js';

/** By level, from 1. */
const commoners: readonly Monster[] = [
	{id: 'rat', name: 'rat', letter: 'r'},
	{id: 'kobold', name: 'kobold', letter: 'k'},
	{id: 'ghoul', name: 'ghoul', letter: 'g'},
	{id: 'troll', name: 'troll', letter: 't'},
];

/** By depth, from 1, and then round again. */
const guardians: readonly Monster[] = [
	{id: 'warden', name: 'warden', letter: 'W'},
	{id: 'minotaur', name: 'minotaur', letter: 'M'},
	{id: 'basilisk', name: 'basilisk', letter: 'B'},
	{id: 'lich', name: 'lich', letter: 'L'},
	{id: 'dragon', name: 'dragon', letter: 'D'},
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
