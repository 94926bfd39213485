import * as v from 'valibot';
import {wholeNumber} from '../board/schema.js';
import {levels, presetNames, sideRange} from '../game/setup.js';
import {defaultDungeonSettings, floorSizeRange, trapsRange} from '../run/settings.js';
import {settingsMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';

/** With "touch" a tap selects and the buttons act; with "one-tap" a tap digs or flags, as a switch is set. */
export const pointers = ['mouse', 'touch', 'one-tap'] as const;
export type Pointer = (typeof pointers)[number];

/** Things that keep a game from setting a record. */
const costs = ['help', 'save', 'seed'] as const;
export type Cost = (typeof costs)[number];

export type Settings = {
	readonly theme: string;
	readonly sound: boolean;
	readonly vibration: boolean;
	/** Unset until the player has been asked. */
	readonly pointer: Pointer | undefined;
	readonly questionMarks: boolean;
	/** The player has asked for question marks, so a right click makes them too. */
	readonly questionClicks: boolean;
	readonly winByFlags: boolean;
	/** In a duel, the plain digs are left to the player. */
	readonly plainDigs: boolean;
	readonly ascii: boolean;
	readonly animations: boolean;
	readonly noGuess: boolean;
	/** 0 for any board that logic can win. */
	readonly noGuessLevel: number;
	/** A needless guess always kills, and a forced one never. */
	readonly judged: boolean;
	readonly standard: boolean;
	/** The player's own keys, just as they wrote them, so that a slip is named and never wiped. */
	readonly keys: Readonly<Record<string, unknown>>;
	readonly noFlags: boolean;
	/** The form for a range of 3BV. Its board is a preset by number, or after those the custom one. */
	readonly rangeBoard: number;
	readonly leastBbbv: number;
	readonly mostBbbv: number;
	/** In single rooms: whether there is a Tidy, and whether the game marks what else a leap has settled. */
	readonly tidy: boolean;
	readonly leapMarks: boolean;
	/** The chapters of the path whose lessons were had before there was one. */
	readonly lessonsHad: readonly string[];
	/** Those that the player has once agreed to. */
	readonly knownCosts: readonly Cost[];
	/** In seconds, and 0 for none, like `customTimeLimit`. */
	readonly presetTimeLimit: number;
	readonly customRows: number;
	readonly customColumns: number;
	readonly customMines: number;
	readonly customTimeLimit: number;
	readonly floorSize: number;
	readonly traps: number;
	/** The rules and the grade that were last picked for a single room, and the rules that a delve has introduced. */
	readonly roomRules: readonly string[];
	readonly roomGrade: number;
	readonly rulesMet: readonly string[];
};

export const settingsFormat: StoredFormat<Settings> = {
	name: 'settings',
	isEdited: true,
	migrations: settingsMigrations,
	schema: ({part}) =>
		v.object({
			theme: part(v.string(), 'default'),
			sound: part(v.boolean(), true),
			vibration: part(v.boolean(), true),
			pointer: part<Pointer | undefined>(v.picklist(pointers), undefined),
			questionMarks: part(v.boolean(), true),
			questionClicks: part(v.boolean(), false),
			winByFlags: part(v.boolean(), false),
			plainDigs: part(v.boolean(), false),
			ascii: part(v.boolean(), false),
			animations: part(v.boolean(), true),
			noGuess: part(v.boolean(), false),
			noGuessLevel: part(wholeNumber(0, levels.length), 0),
			knownCosts: part<readonly Cost[]>(v.array(v.picklist(costs)), []),
			judged: part(v.boolean(), false),
			keys: part(v.record(v.string(), v.unknown()), {}),
			standard: part(v.boolean(), false),
			noFlags: part(v.boolean(), false),
			rangeBoard: part(wholeNumber(0, presetNames.length), 2),
			leastBbbv: part(wholeNumber(1), 160),
			mostBbbv: part(wholeNumber(1), 185),
			tidy: part(v.boolean(), true),
			leapMarks: part(v.boolean(), true),
			lessonsHad: part<readonly string[]>(v.array(v.string()), []),
			presetTimeLimit: part(wholeNumber(), 0),
			customRows: part(wholeNumber(sideRange.least, sideRange.most), 12),
			customColumns: part(wholeNumber(sideRange.least, sideRange.most), 12),
			customMines: part(wholeNumber(1), 22),
			customTimeLimit: part(wholeNumber(), 0),
			floorSize: part(wholeNumber(floorSizeRange.least, floorSizeRange.most), defaultDungeonSettings.floorSize),
			traps: part(wholeNumber(trapsRange.least, trapsRange.most), defaultDungeonSettings.traps),
			roomRules: part<readonly string[]>(v.array(v.string()), ['liar']),
			roomGrade: part(wholeNumber(1, 5), 2),
			rulesMet: part<readonly string[]>(v.array(v.string()), []),
		}),
};
