import {cellName, columnName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {counted, listed} from '../../../text/phrases.js';
import {noClue} from '../deduce/prover.js';
import type {Finding} from '../deduce/tracer.js';
import type {Guess} from '../guess/guess.js';
import {roundedChance} from '../odds/rounding.js';
import type {Clue, Position} from '../position.js';
import type {Argument} from './argument.js';

export type Noun = 'mine' | 'trap';

/** Any more names than this would make a sentence too long to read. */
const mostNames = 3;

/** Never rounds to a certainty that is not there. */
export function percentage({chance, isExact}: Omit<Guess, 'cell'>): string {
	const rounded = roundedChance(chance, 100);
	if (rounded === 0 && chance > 0) return 'under 1%';
	if (rounded === 100 && chance < 1) return 'over 99%';
	return `${isExact ? '' : 'about '}${rounded}%`;
}

/** Puts the arguments about one position into words. */
export class Wording {
	readonly isLair: boolean;
	private readonly position: Position;
	readonly noun: Noun;

	constructor(position: Position, noun: Noun) {
		this.position = position;
		this.noun = noun;
		this.isLair = position.strength > 0;
	}

	name(cell: Cell): string {
		return cellName(this.position, cell);
	}

	/** Where to look, without the move. */
	lead(argument: Argument): string {
		switch (argument.by) {
			case 'sight':
				return 'Compare your strength with the monsters that are left.';
			case 'stock': {
				const count = this.isLair ? 'the monsters left of each level' : `the ${this.noun} count`;
				return argument.links.length > 0
					? `Look at ${count}, and at ${this.clueList(argument.links)}.`
					: `Look at ${count}.`;
			}
			case 'chain':
				return `Look at ${this.clueList(argument.links)} together.`;
			case 'finding': {
				const {clue, partner} = argument.finding;
				const main =
					partner === noClue ? this.clueAt(clue) : `${this.clueAt(clue)} and ${this.clueAt(partner)} together`;
				const hasMore = argument.clues.length > (partner === noClue ? 1 : 2);
				return hasMore ? `Work out the other marked clues, then look at ${main}.` : `Look at ${main}.`;
			}
		}
	}

	/** A clause that can be followed by ", so" and the move. */
	reason(argument: Argument): string {
		const {cell, high} = argument;
		if (argument.by === 'sight') {
			const isFlagged = this.position.proven.has(cell);
			return isFlagged ? `${this.name(cell)} is proven to be level ${high}` : `no monster left is above level ${high}`;
		}
		if (this.isLair) return this.lairReason(argument);
		if (argument.by === 'finding') {
			return argument.finding.partner === noClue
				? this.singleReason(argument.finding)
				: this.pairReason(argument.finding);
		}
		if (argument.by === 'stock') return this.countReason(argument);
		const denial = high === 0 ? `with a ${this.noun} on ${this.name(cell)}` : `with ${this.name(cell)} empty`;
		return `${this.clueList(argument.links)} cannot all be met ${denial}`;
	}

	/** The mines that the reason names, which other clues have placed. */
	minesNamed(argument: Argument): Cell[] {
		const isFilled = argument.by === 'finding' && argument.finding.partner === noClue && argument.high === 0;
		const forced = isFilled ? this.forcedBy(argument.finding) : [];
		return forced.length > mostNames ? [] : forced;
	}

	private forcedBy({clue, premises}: Finding): Cell[] {
		return this.position.clues[clue]!.cells.filter(cell => premises.some(premise => premise.cell === cell));
	}

	private singleReason(finding: Finding): string {
		const {clue, high, need, premises} = finding;
		const {noun} = this;
		const {sum} = this.position.clues[clue]!;
		const subject = this.clueAt(clue);
		if (high > 0) {
			const others = premises.length > 0 ? ' that can hold one' : ' left';
			return `${subject} needs ${counted(need, need < sum ? `more ${noun}` : noun)} and has only ${counted(need, 'cell')}${others}`;
		}
		if (sum === 0) return `${subject} counts no ${noun}`;
		if (premises.length === 0) return `${subject} already has its ${sum === 1 ? noun : `${sum} ${noun}s`} flagged`;
		const forced = this.forcedBy(finding);
		if (forced.length > mostNames) return `other clues place ${forced.length} ${noun}s that fill ${subject}`;
		const places = listed(forced.map(cell => this.name(cell)));
		const sources = premises
			.filter(premise => forced.includes(premise.cell))
			.flatMap(({clue, partner}) => [clue, partner]);
		const [only = noClue, ...others] = new Set(sources.filter(source => source !== noClue));
		const placer = only === noClue || others.length > 0 ? 'other clues put' : `${this.clueAt(only)} puts`;
		return `${placer} ${forced.length === 1 ? `a ${noun}` : `${noun}s`} on ${places}, which fills ${subject}`;
	}

	private pairReason({clue, partner, high, need, partnerNeed}: Finding): string {
		const {noun} = this;
		const subject = this.clueAt(clue);
		const isPartlyMet = need < this.position.clues[clue]!.sum;
		if (high > 0) {
			const needed = counted(need, isPartlyMet ? `more ${noun}` : noun);
			return `${subject} needs ${needed} but can share only ${partnerNeed} with ${this.clueAt(partner)}`;
		}
		const shared =
			need === 1 ? `${isPartlyMet ? 'last' : 'only'} ${noun}` : `${isPartlyMet ? 'last ' : ''}${need} ${noun}s`;
		return `${subject} must share its ${shared} with ${this.clueAt(partner)}`;
	}

	private countReason({cell, high, links, minesLeft}: Argument & {by: 'stock'}): string {
		const {noun} = this;
		if (minesLeft === 0) return `the ${noun} count is used up by the ${noun}s already found`;
		const left = `the ${noun} count leaves ${minesLeft} to find`;
		if (high > 0) return `${left}, too many to fit without ${this.name(cell)}`;
		if (links.some(link => link.cells.includes(cell)))
			return `${left}, and that cannot work out with a ${noun} on ${this.name(cell)}`;
		return `${left}, and the marked clues need ${minesLeft === 1 ? 'it' : 'them all'}`;
	}

	private lairReason(argument: Exclude<Argument, {by: 'sight'}>): string {
		const {cell, low, high} = argument;
		let levels = low > 0 ? `levels ${low} to ${high}` : `at most level ${high}`;
		if (low === high) levels = high === 0 ? 'no monster' : `exactly level ${high}`;
		const left = `${levels} for ${this.name(cell)}`;
		if (argument.by === 'chain') return `${this.clueList(argument.links)} together leave ${left}`;
		if (argument.by === 'stock') return `the clues and the count of monsters leave ${left}`;
		const {clue, partner, premises} = argument.finding;
		if (partner !== noClue) return `${this.clueAt(clue)} and ${this.clueAt(partner)} together leave ${left}`;
		return `${premises.length > 0 ? 'after the other marked clues, ' : ''}${this.clueAt(clue)} leaves ${left}`;
	}

	private clueAt(index: number): string {
		return this.clueName(this.position.clues[index]!);
	}

	private clueName({source: {kind, index}, sum}: Clue): string {
		if (kind === 'cell') return `${this.name(index)}'s ${sum}`;
		return `${kind} ${kind === 'row' ? index + 1 : columnName(index)}'s ${sum}`;
	}

	private clueList(clues: readonly Clue[]): string {
		return clues.length > mostNames ? 'the marked clues' : listed(clues.map(clue => this.clueName(clue)));
	}
}
