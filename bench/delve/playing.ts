/** One run of a bot, with all that the tables count. */
import {type BotOptions, botTurns} from '../../source/modes/delve/bots/bot.js';
import {careless} from '../../source/modes/delve/bots/careless.js';
import {clever} from '../../source/modes/delve/bots/clever.js';
import {leapsOn} from '../../source/modes/delve/rules/board.js';
import {
	blowsOf,
	type Delve,
	type DelveOptions,
	type Ruleset,
	ruleset,
	startDelve,
} from '../../source/modes/delve/rules/index.js';
import {stanceOf} from '../../source/modes/delve/rules/scene.js';
import {mean} from '../measure.js';

export type Setup = BotOptions & Omit<DelveOptions, 'seed'> & {readonly isCareless?: boolean};

/** A position in which a blow was struck. `lengths` are those on offer. */
export type Position = {
	readonly depth: number;
	readonly isFirst: boolean;
	readonly lengths: readonly number[];
	readonly clues: number;
	/** Those that its proof showed. */
	readonly traps: number;
	/** Than the last blow of its fight, if there was one. */
	readonly isLonger: boolean | undefined;
};
export type Fought = {
	readonly depth: number;
	readonly kind: string;
	readonly foe: string;
	readonly moves: number;
	readonly bitten: number;
	/** An act was about to land; and at such a time the hardest blow on the board would not have stopped it, while another would. */
	readonly wasPressed: boolean;
	readonly wasTorn: boolean;
};
export type Played = {
	readonly run: Delve;
	readonly fewestHearts: number;
	readonly positions: readonly Position[];
	readonly fights: readonly Fought[];
};

/** Dealing is most of a run's cost, and the runs of one seed meet the same boards. */
export function keepingBoards(rules = ruleset): Ruleset {
	const boards = new Map<string, ReturnType<Ruleset['deal']>>();
	const deal: Ruleset['deal'] = key => {
		const name = JSON.stringify(key);
		const board = boards.get(name) ?? rules.deal(key);
		boards.set(name, board);
		return board;
	};
	return {...rules, deal};
}

/** Many seeds share a few boards: eight for each rule and order, and two for each pair of rules. */
export function poolingBoards(rules: Ruleset): Ruleset {
	const hashOf = (text: string): number =>
		[...text].reduce((hash, each) => (hash * 131 + each.charCodeAt(0)) % 1_000_003, 7);
	return {
		...rules,
		deal: ({seed, order}) => rules.deal({seed: `pool${hashOf(seed) % (order.rules.length > 1 ? 2 : 8)}`, order}),
	};
}

const hardest = (blows: readonly {readonly damage: number}[]): number => Math.max(...blows.map(({damage}) => damage));

export function play(seed: string, setup: Setup): Played {
	const {rules = ruleset, isCareless} = setup;
	const start = startDelve({...setup, seed}, rules);
	const [positions, fights]: [Position[], Fought[]] = [[], []];
	let [run, fewestHearts, wasPressed, wasTorn] = [start, start.hearts, false, false];
	for (const turn of botTurns(start, (isCareless ? careless : clever)(setup), rules.numbers.amuletDepth, rules)) {
		const {depth} = run;
		const head = run.fight?.heads[run.fight.facing];
		const blow = turn.events.find(event => event.type === 'blow');
		if (run.fight && head && blow) {
			const leaps = leapsOn(head);
			if (head.wait === 1) {
				const options = blowsOf(stanceOf({rules, run}, run.fight, head), leaps, rules);
				const stopping = options.filter(({silences, parries}) => silences || parries);
				wasPressed = true;
				wasTorn ||= stopping.length > 0 && hardest(stopping) < hardest(options);
			}
			const traps = leaps.find(({cells}) => cells.includes(blow.cell))?.traps.length ?? 0;
			const last = run.fight?.blows.at(-1);
			positions.push({
				depth,
				isFirst: head.struck.length === 0,
				lengths: leaps.map(({length}) => length),
				clues: blow.clues,
				traps,
				isLonger: last && blow.clues > last.length,
			});
		}
		run = turn.run;
		fewestHearts = Math.min(fewestHearts, run.hearts);
		if (run.fight && turn.events.some(({type}) => type === 'felled' || type === 'died')) {
			const {card, moves, bitten} = run.fight;
			fights.push({
				depth,
				kind: card.kind,
				foe: card.foe,
				moves,
				bitten,
				wasPressed,
				wasTorn,
			});
			[wasPressed, wasTorn] = [false, false];
		}
	}
	return {run, fewestHearts, positions, fights};
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): string {
	return items.length > 0 ? `${(100 * mean(items.map(item => Number(test(item))))).toFixed(0)}%` : '-';
}

export const hasWon = ({run}: Played): boolean => run.hasAmulet;
