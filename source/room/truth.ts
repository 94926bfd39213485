import {rulesOf} from '../board/rules/combine.js';
import {type RuledRoom, readingOf, secretsOf, trapsOf} from '../board/rules/room.js';
import {maskOf} from '../board/rules/shape.js';

/** Whether a room's traps keep its law, and its numbers are ones that its voice could give for them. */
export function isTruthful(room: RuledRoom): boolean {
	const rules = rulesOf(room.rules);
	const {law, voice} = rules;
	const {secret} = voice;
	const traps = trapsOf(room);
	const secrets = secretsOf(room);
	const exclusive = [...secrets.values()].filter(value => secret?.exclusive.includes(value));
	const isRight = (shown: number | null, cell: number): boolean => {
		if (shown === null) return true;
		const {tiles, form} = readingOf(rules, room, cell);
		const measure = voice.measure(form, maskOf(tiles, traps));
		if (!secret) return (voice.meanings?.(shown) ?? [shown]).includes(measure);
		const unknown = secret.unknownOf(cell, shown);
		return unknown < secret.unknowns(room) && (secret.means(shown, secrets.get(unknown) ?? 0) ?? measure) === measure;
	};
	return (
		room.shown.every(isRight) &&
		new Set(exclusive).size === exclusive.length &&
		(law?.pieces(room) ?? []).every(piece => law?.allows(maskOf(piece, traps), piece.length)) &&
		law?.breach?.(room, traps, room.tiles.split('*').length - 1) === undefined
	);
}
