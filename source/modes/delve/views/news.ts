import type {Span, Tone} from '../../../app/words.js';
import {shortProof} from '../../../room/explain/explain.js';
import {changeText, messagesOf, payText, ruleset} from '../rules/index.js';
import type {Change} from '../rules/ruleset.js';
import type {DelveEvent, DelveTurn} from '../rules/turn.js';

const tones: Partial<Record<DelveEvent['type'], Tone>> = {
	...{blow: 'yellow', amulet: 'yellow', paid: 'yellow', received: 'yellow', studied: 'cyan'},
	...{trapped: 'red', acted: 'red'},
	...{lit: 'cyan', explained: 'cyan', parried: 'cyan', shard: 'cyan', gained: 'cyan'},
	...{broken: 'green', felled: 'green', mended: 'green'},
	...{guessed: 'magenta', spent: 'magenta', grew: 'magenta', used: 'magenta', sworn: 'magenta'},
};
const headlines: readonly DelveEvent['type'][] = ['blow', 'trapped', 'parried', 'felled', 'amulet'];
const outcomes: readonly DelveEvent['type'][] = ['felled', 'shard', 'amulet', 'acted'];

export function heroName(id: string): string {
	return ruleset.heroes.find(hero => hero.id === id)?.name ?? id;
}

/** Such as "x2 Ladder". */
export function causeWords(cause: Change & {readonly name: string}): string {
	return cause.op === 'becomes' ? `${cause.name} ${changeText(cause)}` : `${changeText(cause)} ${cause.name}`;
}

/** A screen may have a single row for a turn, so what was won or lost comes first and a blow's proof last; and it reads a long proof step by step. */
export function newsOf(turn: DelveTurn, isOnScreen: boolean): Span[] {
	const isFirst = ({type}: DelveEvent): number => Number(isOnScreen && outcomes.includes(type));
	const events = turn.events.toSorted((a, b) => isFirst(b) - isFirst(a));
	const told = events.flatMap((event): Span[] => {
		// A screen ends its news with what to do next.
		if (event.type === 'died' || (event.type === 'offered' && isOnScreen)) return [];
		const isStepped = event.type === 'explained' && isOnScreen;
		const texts = isStepped ? [`${shortProof(event.reason)} WHY has the steps.`] : messagesOf(turn, [event]);
		return texts.map(text => ({text, kind: 'news', tone: tones[event.type], strong: headlines.includes(event.type)}));
	});
	const pay = events.flatMap((event): Span[] => {
		const text = event.type === 'felled' && payText(event.pay);
		return text ? [{text, kind: 'news'}] : [];
	});
	const proofs = turn.events.flatMap((event): Span[] =>
		event.type === 'blow' ? [{text: shortProof(event.reason), kind: 'proof', tone: 'grey'}] : [],
	);
	return [...told, ...pay, ...proofs];
}
