import type {Cell, Size} from '../grid.js';
import {type Clue, clueOf} from './clue.js';
import {type Rules, rulesOf} from './combine.js';
import type {Reading, Shape} from './rule.js';
import {maskOf, rock} from './shape.js';

export const largestRoomSide = 9;

/** A dealt room, as plain data. It gives the traps away: solvers and views take a `Sight`. */
export type RuledRoom = Size & {
	readonly rules: readonly string[];
	/** A character a tile: "." safe, "*" a trap, "#" rock. */
	readonly tiles: string;
	/** The number on each safe tile, fogged or not, and null elsewhere. `clueOf` reads it, and a voice's `label` writes it. */
	readonly shown: readonly (number | null)[];
	/** Safe tiles whose number is hidden. */
	readonly fog: readonly Cell[];
	/** The tiles that the dealer lit. */
	readonly lights: readonly Cell[];
	/** The tiles open on entry: the lights, and all that they open by themselves. */
	readonly open: readonly Cell[];
};

/** The floor that the clue in a tile reads. */
export function readingOf({reach, voice}: Rules, shape: Shape, cell: Cell): Reading {
	const around = reach.around(shape, cell).filter(other => shape.tiles[other] !== rock);
	return voice.read(shape, cell, around, reach);
}

/** The clue that an entry of `shown` stands for in a tile, with the floor that it reads and the form that its own voice gives that. */
export function clueAt(
	rules: Rules,
	shape: Shape,
	cell: Cell,
	code: number,
	reading = readingOf(rules, shape, cell),
): Clue & Reading {
	const clue = clueOf(rules.voice, code);
	return {
		...clue,
		...(clue.voice === rules.voice ? reading : clue.voice.read(shape, cell, reading.tiles, rules.reach)),
	};
}

/** 1 for each trap, and 0 for every other tile. */
export function trapsOf({tiles}: Shape): Uint8Array {
	return Uint8Array.from(tiles, tile => (tile === '*' ? 1 : 0));
}

/** The true value of each unknown that some clue depends on, by unknown. Empty where the voice has no secret. */
export function secretsOf(room: RuledRoom): Map<number, number> {
	const rules = rulesOf(room.rules);
	const {secret, measure} = rules.voice;
	const traps = trapsOf(room);
	const secrets = new Map<number, number>();
	room.shown.forEach((shown, cell) => {
		if (!secret || shown === null) return;
		const {tiles, form} = readingOf(rules, room, cell);
		const truth = measure(form, maskOf(tiles, traps));
		const value = Array.from({length: secret.values}, (_, each) => secret.means(shown, each) ?? truth).indexOf(truth);
		secrets.set(secret.unknownOf(cell, shown), value);
	});
	return secrets;
}
