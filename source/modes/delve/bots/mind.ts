import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import type {Ruleset, Stance, Struck} from '../rules/index.js';

/** A position that the bot has struck in, with the leaps that it saw there. */
export type Memory = {readonly stance: Stance; readonly leaps: readonly Leap[]; readonly blow: Struck};

/** What `clever` knows: the rules as the codex gives them, and what it has seen. */
export type Mind = {
	readonly rules: Ruleset;
	readonly clues: number;
	readonly refusesRelics: boolean;
	readonly memories: Memory[];
	/** What it has tried and should not try again as things stand. */
	readonly tried: Set<string>;
};

/** True the first time that it is asked of these. */
export function isFirstTry({tried}: Mind, ...parts: readonly unknown[]): boolean {
	const before = tried.size;
	return tried.add(JSON.stringify(parts)).size > before;
}

export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
	const scores = items.map(scoreOf);
	return items[scores.indexOf(Math.max(...scores))];
}
