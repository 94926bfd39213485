import {cellName} from '../board/coordinates.js';
import type {Cell} from '../board/grid.js';
import {clueOf, codeOf} from '../board/rules/clue.js';
import {type Rules, rulesOf} from '../board/rules/combine.js';
import {clueAt, type RuledRoom, trapsOf} from '../board/rules/room.js';
import type {Shape} from '../board/rules/rule.js';
import {maskOf} from '../board/rules/shape.js';
import {listed} from '../text/phrases.js';

/** No clue that differs from its measure shows more. */
const numerals = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Goes through a room's clues one by one, and keeps what they have given away of its secret. */
export class Teller {
	readonly #rules: Rules;
	readonly #traps: Uint8Array;
	readonly #secrets = new Map<number, number>();

	constructor(private readonly room: Shape & Pick<RuledRoom, 'rules'>) {
		this.#rules = rulesOf(room.rules);
		this.#traps = trapsOf(room);
	}

	/** The true number of the clue that an entry of `shown` stands for. */
	measure(cell: Cell, code: number): number {
		const {voice, tiles, form} = clueAt(this.#rules, this.room, cell, code);
		return voice.measure(form, maskOf(tiles, this.#traps));
	}

	/** Every entry of `shown` that a safe tile could have after those told so far, a true one first. Codes rest on the order. */
	choices(cell: Cell): number[] {
		const {voice: roomVoice} = this.#rules;
		return (roomVoice.voices ?? [roomVoice]).flatMap(voice => {
			const measure = this.measure(cell, codeOf(roomVoice, {voice, shown: 0}));
			const fits = (shown: number): boolean =>
				voice.secret
					? this.#secretOf(cell, shown, measure) !== undefined
					: (voice.meanings?.(shown) ?? [shown]).includes(measure);
			return [...new Set([measure, ...numerals])].filter(fits).map(shown => codeOf(roomVoice, {voice, shown}));
		});
	}

	/** Takes in one of the choices. */
	tell(cell: Cell, code: number): void {
		const secret = this.#rules.voice.secret && this.#secretOf(cell, code, this.measure(cell, code));
		if (secret) this.#secrets.set(...secret);
	}

	/** Whether the room should have a false clue, and none has been told. */
	get lacksItsLie(): boolean {
		const {secret} = this.#rules.voice;
		return secret?.aid === 'suspect' && ![...this.#secrets.values()].some(value => secret.exclusive.includes(value));
	}

	#secretOf(cell: Cell, shown: number, measure: number): [unknown: number, value: number] | undefined {
		const {secret} = this.#rules.voice;
		const unknown = secret?.unknownOf(cell, shown) ?? 0;
		if (!secret || unknown >= secret.unknowns(this.room)) return undefined;
		const value = numerals.find(each => each < secret.values && (secret.means(shown, each) ?? measure) === measure);
		if (value === undefined) return undefined;
		const known = this.#secrets.get(unknown);
		const isTaken = secret.exclusive.includes(value) && [...this.#secrets.values()].includes(value);
		return known === value || (known === undefined && !isTaken) ? [unknown, value] : undefined;
	}
}

/** The first clue that its voice could not give, as a clause. Tiles with no number are passed over. */
export function falseClueIn(
	room: Omit<RuledRoom, 'open' | 'lights' | 'fog'>,
	teller = new Teller(room),
): string | undefined {
	const {voice} = rulesOf(room.rules);
	for (const [cell, code] of room.shown.entries()) {
		if (code === null) continue;
		if (teller.choices(cell).includes(code)) {
			teller.tell(cell, code);
			continue;
		}
		const own = clueOf(voice, code).voice;
		const shows = `${cellName(room, cell)} shows ${voice.label?.(code) || code}`;
		if (own.voices) return `${shows}, in no voice`;
		const because = own.secret
			? `, and ${own.secret.aid === 'key' ? 'each number has one letter' : own.secret.exclusion}`
			: '';
		return `${shows} where the true number is ${teller.measure(cell, code)}, which breaks the rule ${own.id}${because}`;
	}
	return undefined;
}

/** Where a room's traps break its law, as a clause. */
export function breachIn(room: Shape & Pick<RuledRoom, 'rules'>): string | undefined {
	const {law} = rulesOf(room.rules);
	if (!law) return undefined;
	const traps = trapsOf(room);
	const count = room.tiles.split('*').length - 1;
	const named = (cells: readonly Cell[]): string[] => cells.map(cell => cellName(room, cell));
	const trapsAmong = (cells: readonly Cell[]): Cell[] => cells.filter(cell => traps[cell]);
	const told = (cells: readonly Cell[], how: string | undefined): string => {
		const names = named(trapsAmong(cells).length > 0 ? trapsAmong(cells) : cells);
		const place = listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names);
		return `the rule ${law.id} is broken${place && ` at ${place}`}${how ? `: ${how}` : ''}`;
	};
	for (const piece of law.pieces(room)) {
		const form = law.formOf?.(room, piece, count) ?? 0;
		if (law.allows(maskOf(piece, traps), piece.length, form)) continue;
		if (!Number.isInteger(form)) return told(piece, `the lines cannot share ${count} traps equally`);
		const all = named(piece);
		return told(
			piece,
			law.speech.broken({first: all[0] ?? '', form, all, traps: named(trapsAmong(piece)), hidden: []}),
		);
	}
	const cells = law.breach?.(room, traps, count);
	return cells && told(cells, law.speech.whole?.broken(room, traps, count));
}

/** Whether a room's traps keep its law, and its numbers are ones that its voice could give for them. */
export function isTruthful(room: RuledRoom): boolean {
	return falseClueIn(room) === undefined && breachIn(room) === undefined;
}
