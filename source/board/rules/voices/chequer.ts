import type {Voice} from '../rule.js';
import {isDark} from '../shape.js';

/** A reading whose form is each tile's weight, by its shade. */
export function readByShade(dark: number, light: number): Voice['read'] {
	return (shape, _cell, around) => ({tiles: around, form: around.map(tile => (isDark(shape, tile) ? dark : light))});
}

export function weightOf(form: readonly number[], traps: number): number {
	return form.reduce((sum, weight, index) => sum + weight * ((traps >> index) & 1), 0);
}
