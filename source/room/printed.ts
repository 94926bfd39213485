import type {Size} from '../board/grid.js';
import {clueOf} from '../board/rules/clue.js';
import {rulesOf} from '../board/rules/combine.js';

type Numbered = Size & {readonly rules: readonly string[]; readonly shown: readonly (number | null)[]};
type Rows<Entry> = readonly (readonly (Entry | null)[])[];

/** Clues as JSON has them, by row and column. `voices` is there only where each clue has its own. */
export type PrintedClues = {readonly shown: Rows<number>; readonly voices?: Rows<string>};

/** Of a room or of a sight. */
export function printedClues({width, height, rules, shown}: Numbered): PrintedClues {
	const {voice} = rulesOf(rules);
	const rows = Array.from({length: height}, (_, y) =>
		shown.slice(y * width, (y + 1) * width).map(code => (code === null ? undefined : clueOf(voice, code))),
	);
	const numbers = {shown: rows.map(row => row.map(clue => clue?.shown ?? null))};
	return voice.voices ? {...numbers, voices: rows.map(row => row.map(clue => clue?.voice.id ?? null))} : numbers;
}
