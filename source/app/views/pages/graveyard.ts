import {paragraphs, type Span} from '../../words.js';
import {bar} from './meters.js';
import {type Block, prose} from './page.js';
import {aside, beside, gap, type PageCard} from './sheet.js';

/** A run that has ended, as a graveyard lists it. */
export type Grave = {
	readonly depth: number;
	readonly isVictory: boolean;
	readonly deeds: Span;
	/** Its cause, date and seed. */
	readonly rest: string;
};

/** Each with a bar for how far it came towards a floor, the `goal`. */
export function graveyardCard(graves: readonly Grave[], goal: number): PageCard {
	const graveBlock = ({depth, isVictory, deeds, rest}: Grave, width: number): Block => {
		const tone = isVictory ? 'yellow' : 'cyan';
		const floor = [{text: `Floor ${depth}`.padEnd(9), tone, strong: true}] as const;
		const reach = bar(Math.min(1, depth / goal), goal, tone);
		const left = width - (width < 100 ? 9 : 16);
		const isOneLine = deeds.text.length + rest.length < left;
		const words: Block = isOneLine
			? [[deeds, gap(1), {text: rest, tone: 'grey'}]]
			: [...paragraphs([deeds], left), ...aside(rest, left)];
		return beside(
			[
				[width < 100 ? [floor, reach].slice(0, words.length) : [[...floor, ...reach]], width - left],
				[words, left],
			],
			0,
		);
	};
	return {
		title: 'Graveyard',
		body: width =>
			graves.length > 0 ? graves.flatMap(grave => graveBlock(grave, width)) : prose(width, 'Nobody lies here yet.'),
	};
}
