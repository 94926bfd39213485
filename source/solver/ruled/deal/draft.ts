import type {Cell} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import type {Truth} from '../../../board/rules/rule.js';
import {maskOf, rock} from '../../../board/rules/shape.js';
import type {Frame} from '../engine/frame.js';
import {filled} from '../engine/knowledge.js';
import {matchSecrets} from '../engine/secrets.js';
import {broken} from '../engine/table.js';
import {flood} from '../flood.js';
import type {Model} from '../search/few-facts.js';
import type {Job} from './job.js';

/** Traps and fog, and the clues that follow from them. */
export type Ground = Model & {
	readonly traps: Uint8Array;
	readonly trapCount: number;
	readonly fog: readonly Cell[];
	/** Each safe tile's true number. */
	readonly measures: readonly number[];
	readonly shown: readonly (number | null)[];
};

const unmeasured = -1;

export type Draft = {readonly ground: Ground; readonly lights: readonly Cell[]};

export function secretsUnder(frame: Frame, traps: Uint8Array, shown: readonly (number | null)[]): number[] {
	const {secret, shape, exclusive} = frame;
	const secrets = filled(secret?.unknowns(shape) ?? 0, -1);
	if (!secret) return secrets;
	shown.forEach((number, cell) => {
		if (number === null) return;
		const tiles = frame.tiles[cell]!;
		const [all, mask] = [(1 << tiles.length) - 1, maskOf(tiles, traps)];
		const value = frame.tablesOf(cell, number).findIndex(table => table.forced(all, mask) !== broken);
		secrets[secret.unknownOf(cell, number)] = value;
	});
	const anyValue = secrets.map(() => (1 << secret.values) - 1);
	matchSecrets(anyValue, exclusive, secrets);
	return secrets;
}

/** `before` saves measuring again what no moved trap has changed. */
export function groundOf({frame, disguise}: Job, traps: Uint8Array, fog: readonly Cell[], before?: Ground): Ground {
	const {floor, area} = frame;
	const measures = before?.measures.slice() ?? filled(area, unmeasured);
	for (let tile = 0; before && tile < area; tile++) {
		if (traps[tile] === before.traps[tile]) continue;
		const readers = frame.readers[tile]!;
		for (let at = 0; at < readers.length && readers[at]! < area; at += 2) measures[readers[at]!] = unmeasured;
	}
	const truths: Truth[] = [];
	for (let at = 0; at < floor.length; at++) {
		const cell = floor[at]!;
		if (traps[cell]) continue;
		const tiles = frame.tiles[cell]!;
		if (measures[cell] === unmeasured)
			measures[cell] = frame.rules.voice.measure(frame.forms[cell]!, maskOf(tiles, traps));
		truths.push({cell, measure: measures[cell]!, most: tiles.length, isFogged: fog.includes(cell)});
	}
	const shown = new Array<number | null>(area).fill(null);
	const numbers = disguise(truths);
	for (let at = 0; at < truths.length; at++) shown[truths[at]!.cell] = numbers[at]!;
	const trapCount = floor.length - truths.length;
	return {traps, trapCount, fog, measures, shown, secrets: secretsUnder(frame, traps, shown)};
}

export function roomOf({shape, rules}: Frame, {ground, lights}: Draft): RuledRoom {
	const inOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);
	const room = {
		width: shape.width,
		height: shape.height,
		rules: rules.ids,
		tiles: Array.from(shape.tiles, (tile, cell) => (tile === rock ? rock : ground.traps[cell] ? '*' : '.')).join(''),
		shown: ground.shown,
		fog: inOrder(ground.fog),
		lights: inOrder(lights),
	};
	return {...room, open: inOrder(flood(room, lights))};
}
