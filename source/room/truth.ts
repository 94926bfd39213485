import {rulesOf} from '../board/rules/combine.js';
import {clueAt, type RuledRoom, secretsOf, trapsOf} from '../board/rules/room.js';
import {maskOf} from '../board/rules/shape.js';

/** Whether a room's traps keep its law, and its numbers are ones that its voice could give for them. */
export function isTruthful(room: RuledRoom): boolean {
	const rules = rulesOf(room.rules);
	const {law} = rules;
	const {secret} = rules.voice;
	const count = room.tiles.split('*').length - 1;
	const traps = trapsOf(room);
	const secrets = secretsOf(room);
	const exclusive = [...secrets.values()].filter(value => secret?.exclusive.includes(value));
	const isRight = (code: number | null, cell: number): boolean => {
		if (code === null) return true;
		const {voice, shown, tiles, form} = clueAt(rules, room, cell, code);
		if (voice.voices) return false;
		const measure = voice.measure(form, maskOf(tiles, traps));
		if (!secret) return (voice.meanings?.(shown) ?? [shown]).includes(measure);
		const unknown = secret.unknownOf(cell, shown);
		return unknown < secret.unknowns(room) && (secret.means(shown, secrets.get(unknown) ?? 0) ?? measure) === measure;
	};
	return (
		room.shown.every(isRight) &&
		new Set(exclusive).size === exclusive.length &&
		(law?.pieces(room) ?? []).every(piece =>
			law?.allows(maskOf(piece, traps), piece.length, law.formOf?.(room, piece, count) ?? 0),
		) &&
		law?.breach?.(room, traps, count) === undefined
	);
}
