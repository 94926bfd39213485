import {type DelveBot, playDelve} from '../../source/modes/delve/rules/bots/bot.js';
import {provable, type Reader} from '../../source/modes/delve/rules/bots/reading.js';
import {
	type DelveOptions,
	type DelveSummary,
	dealingKey,
	delve,
	delveSightOf,
	delveStart,
	delveSummaryOf,
} from '../../source/modes/delve/rules/index.js';
import {startRun} from '../../source/run/play/start.js';
import type {Ruleset} from '../../source/run/ruleset/ruleset.js';

export type Played = DelveSummary & {
	readonly isDead: boolean;
	readonly purse: number;
	/** The rooms with a board that were entered. */
	readonly boards: number;
	readonly metRules: readonly string[];
	readonly guardians: readonly string[];
};
export type Setup = Omit<DelveOptions, 'seed'> & {readonly relic?: string};

/** Plays one seed in many ways. Rooms do not depend on the hero or the relics, so each is dealt and read only once. */
export function playerOf(seed: string): (bot: (read: Reader) => DelveBot, setup?: Setup) => Played {
	const kept = new Map<string, unknown>();
	const remembered = <Value>(key: string, work: () => Value): Value => {
		if (!kept.has(key)) kept.set(key, work());
		return kept.get(key) as Value;
	};
	const ruleset: Ruleset = {
		...delve,
		kinds: delve.kinds.map(kind => ({
			...kind,
			deal: site => remembered(kind.id + dealingKey(site), () => kind.deal(site)),
		})),
	};
	const read: Reader = (room, grade) =>
		room.lair
			? provable(room, grade)
			: remembered(grade + JSON.stringify(room.boards.map(({sight}) => sight)), () => provable(room, grade));

	return (makeBot, {relic, ...options} = {}) => {
		const start = delveStart({...options, seed});
		const held = [...(start.held ?? []), ...(relic ? [relic] : [])];
		const bot = makeBot(read);
		const metRules = new Set<string>();
		const guardians = new Set<string>();
		const boards = new Set<string>();
		const watched: DelveBot = outlook => {
			for (const {id} of outlook.sight.room.rules) metRules.add(id);
			guardians.add(outlook.sight.guardian.id);
			if (outlook.sight.room.grade > 0) boards.add(`${outlook.sight.depth} ${outlook.sight.room.at}`);
			return bot(outlook);
		};
		const run = playDelve(startRun(ruleset, {...start, held}), watched, delve.numbers.amuletDepth, ruleset);
		return {
			...delveSummaryOf(run),
			isDead: run.status === 'dead',
			purse: delveSightOf(run).gold,
			boards: boards.size,
			metRules: [...metRules],
			guardians: [...guardians],
		};
	};
}
