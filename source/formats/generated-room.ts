import {eightAround} from '../board/grid.js';
import {quoted} from '../text/printable.js';
import type {Content, Format, Source} from './format.js';
import {faultAt, lineNumberAt} from './lines.js';

type Sign = readonly [pattern: RegExp, name: (found: string) => string | undefined];

const floor = (): string => 'a floor of the delve or the dungeon';

function ruledRoom(listed: string): string | undefined {
	const rules = listed.match(/[\w-]+/g)?.join('+') ?? 'plain';
	return rules === 'plain' ? undefined : `a room with rules of its own (${quoted(rules, 40)})`;
}

function countsEight(listed: string): boolean {
	return String(listed.match(/-?\d+/g)) === String(eightAround);
}

/** Keys are looked for, and not parsed, so that a room is known alone, in a list, cut off or as Python prints it. */
const keySigns: readonly Sign[] = [
	[/\brooms["']?\s*:\s*\[/g, floor],
	[/\bkind["']?\s*:\s*["']lair/g, () => 'a lair of monsters'],
	[/\bfog["']?\s*:\s*\[\s*\[/g, () => 'a room with fog'],
	[/\btotals["']?\s*:\s*true/gi, () => 'a room with totals'],
	[
		/\bneighbours["']?\s*:\s*(\[\s*\[[-\d\s,[\]]{0,999})/g,
		listed => (countsEight(listed) ? undefined : 'a room whose clues count other neighbours'),
	],
	[/\bgoal["']?\s*:\s*\[/g, () => 'a drill'],
];

const titleSigns: readonly Sign[] = [
	[/^ *Room ([\w+-]+), grade \d/gm, rules => ruledRoom(rules) ?? 'a room'],
	[/^ *Floor \d+\b.{0,60}: entrance /gm, floor],
	[/, with \d+ of its mines left *$/gm, () => 'a drill'],
];

function signIn(text: string): {line: number; name: string} | undefined {
	for (const [pattern, nameOf] of /\brows["']?\s*:/.test(text) ? keySigns : titleSigns) {
		for (const {1: found = '', index} of text.matchAll(pattern)) {
			const name = nameOf(found);
			if (name) return {line: lineNumberAt(text, index), name};
		}
	}
	return undefined;
}

function read({text}: Source): Content {
	const {line = 1, name} = signIn(text) ?? {};
	throw faultAt(
		line,
		`this is ${name}, which cannot be opened from a file: only classic boards can, and a room's JSON or code`,
	);
}

/** What `generate` prints besides classic boards. Its rows alone would pass for one, with other numbers. */
export const generatedRoom: Format = {name: 'Generated room', recognises: ({text}) => signIn(text) !== undefined, read};
