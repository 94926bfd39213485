import type {Run} from '../../../../run/model/run.js';
import type {Step} from '../../../../run/model/turn.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import type {WareKind} from '../model/events.js';

/** Something that a shop, a shrine or a fallen guardian's den has to give. */
export type Ware = {
	readonly kind: WareKind;
	/** Of its relic or pact, where it is one. */
	readonly id: string;
	readonly name: string;
	readonly text: string;
	readonly gold: number;
	readonly hearts: number;
	/** Why it cannot be had, whatever the hero can pay. */
	readonly obstacle?: string | undefined;
	readonly isSold?: boolean;
	/** Takes the run that has paid for it. */
	readonly give: (run: Run) => Step;
};

export function priceOf({ask}: Scene, ware: WareKind, isShop: boolean, base: number): number {
	return Math.round(ask('cost', {ware, isShop}, base));
}
