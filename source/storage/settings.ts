import * as v from 'valibot';
import {wholeNumber} from '../board/schema.js';
import {levels, presetNames, sideRange} from '../game/setup.js';
import {defaultDungeonSettings, floorSizeRange, trapsRange} from '../run/settings.js';
import {settingsMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';
import type {Salvage} from './salvage.js';

/** With "touch" a tap selects and the buttons act; with "one-tap" a tap digs or flags, as a switch is set. */
export const pointers = ['mouse', 'touch', 'one-tap'] as const;
export type Pointer = (typeof pointers)[number];

/** Things that keep a game from setting a record. */
const costs = ['help', 'save', 'seed'] as const;
export type Cost = (typeof costs)[number];

const schema = ({part}: Salvage) =>
	v.object({
		theme: part(v.string(), 'default'),
		sound: part(v.boolean(), true),
		vibration: part(v.boolean(), true),
		/** Unset until the player has been asked. */
		pointer: part<Pointer | undefined>(v.picklist(pointers), undefined),
		questionMarks: part(v.boolean(), true),
		/** The player has asked for question marks, so a right click makes them too. */
		questionClicks: part(v.boolean(), false),
		winByFlags: part(v.boolean(), false),
		/** In a duel, the plain digs are left to the player. */
		plainDigs: part(v.boolean(), false),
		ascii: part(v.boolean(), false),
		animations: part(v.boolean(), true),
		noGuess: part(v.boolean(), false),
		/** 0 for any board that logic can win. */
		noGuessLevel: part(wholeNumber(0, levels.length), 0),
		/** Those that the player has once agreed to. */
		knownCosts: part<readonly Cost[]>(v.array(v.picklist(costs)), []),
		/** A needless guess always kills, and a forced one never. */
		judged: part(v.boolean(), false),
		/** The player's own keys, just as they wrote them, so that a slip is named and never wiped. */
		keys: part(v.record(v.string(), v.unknown()), {}),
		standard: part(v.boolean(), false),
		noFlags: part(v.boolean(), false),
		/** The form for a range of 3BV. Its board is a preset by number, or after those the custom one. */
		rangeBoard: part(wholeNumber(0, presetNames.length), 2),
		leastBbbv: part(wholeNumber(1), 160),
		mostBbbv: part(wholeNumber(1), 185),
		/** In single rooms: whether there is a Tidy, and whether the game marks what else a leap has settled. */
		tidy: part(v.boolean(), true),
		leapMarks: part(v.boolean(), true),
		/** The chapters of the path whose lessons were had before there was one. */
		lessonsHad: part<readonly string[]>(v.array(v.string()), []),
		/** In seconds, and 0 for none, like `customTimeLimit`. */
		presetTimeLimit: part(wholeNumber(), 0),
		customRows: part(wholeNumber(sideRange.least, sideRange.most), 12),
		customColumns: part(wholeNumber(sideRange.least, sideRange.most), 12),
		customMines: part(wholeNumber(1), 22),
		customTimeLimit: part(wholeNumber(), 0),
		floorSize: part(wholeNumber(floorSizeRange.least, floorSizeRange.most), defaultDungeonSettings.floorSize),
		traps: part(wholeNumber(trapsRange.least, trapsRange.most), defaultDungeonSettings.traps),
		/** The rules and the grade that were last picked for a single room, and the rules that a delve has introduced. */
		roomRules: part<readonly string[]>(v.array(v.string()), ['liar']),
		roomGrade: part(wholeNumber(1, 5), 2),
		rulesMet: part<readonly string[]>(v.array(v.string()), []),
	});

export type Settings = Readonly<v.InferOutput<ReturnType<typeof schema>>>;

export const settingsFormat: StoredFormat<Settings> = {
	name: 'settings',
	isEdited: true,
	migrations: settingsMigrations,
	schema,
};
