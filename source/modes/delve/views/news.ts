import type {Span, Tone} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import {shortProof} from '../../../room/explain/explain.js';
import {changeText, messagesOf, ruleset} from '../rules/index.js';
import type {Change} from '../rules/ruleset.js';
import {facedIn} from '../rules/scene.js';
import type {BlowEvent, DelveEvent, DelveTurn} from '../rules/turn.js';

const tones: Partial<Record<DelveEvent['type'], Tone>> = {
	...{blow: 'yellow', amulet: 'yellow', paid: 'yellow', received: 'yellow', studied: 'cyan'},
	...{trapped: 'red', acted: 'red'},
	...{lit: 'cyan', explained: 'cyan', parried: 'cyan', shard: 'cyan', gained: 'cyan'},
	...{broken: 'green', felled: 'green', mended: 'green'},
	...{guessed: 'magenta', spent: 'magenta', grew: 'magenta', used: 'magenta', sworn: 'magenta'},
};
const headlines: readonly DelveEvent['type'][] = ['blow', 'trapped', 'parried', 'felled', 'amulet'];
const outcomes: readonly DelveEvent['type'][] = ['felled', 'shard', 'amulet', 'acted'];
/** The panel, the gauges or the hero's page tell of these too. */
const asides: readonly DelveEvent['type'][] = ['grew', 'mended', 'broken', 'spent'];

export function heroName(id: string): string {
	return ruleset.heroes.find(hero => hero.id === id)?.name ?? id;
}

/** Such as "x2 Ladder". */
export function causeWords(cause: Change & {readonly name: string}): string {
	return cause.op === 'becomes' ? `(${cause.name} ${changeText(cause)})` : `${changeText(cause)} ${cause.name}`;
}

/** A blow's sum without its running totals, then without its names, and last only its end. */
function briefSums({run}: DelveTurn, {cell, steps, damage, isFree}: BlowEvent): string[] {
	const [own, ...rest] = steps;
	const room = run.fight && facedIn(run.fight).play.room;
	if (!room || !own || rest.length === 0) return [];
	const start = `${cellName(room, cell)}, ${own.name}: ${own.total}`;
	const end = `${damage}${isFree ? ', for no move' : ''}.`;
	const sums = [causeWords, changeText].map(word => `${[start, ...rest.map(word)].join(' ')} = ${end}`);
	return [...sums, `${own.name}: ${end}`];
}

/** A newcomer may not know the hero's name, so the first floor's sums do without it. */
function introduced(event: DelveEvent, {run}: DelveTurn): DelveEvent {
	if (event.type !== 'blow' || run.depth > 1) return event;
	const own = heroName(run.hero);
	return {...event, steps: event.steps.map(step => (step.name === own ? {...step, name: 'your hero'} : step))};
}

/** A screen has few rows for a turn, so what was won or lost comes first, and the rest gives way to the sum. */
export function newsOf(turn: DelveTurn, isOnScreen: boolean): Span[] {
	const isFirst = ({type}: DelveEvent): number => Number(isOnScreen && outcomes.includes(type));
	const events = turn.events.map(event => introduced(event, turn)).toSorted((a, b) => isFirst(b) - isFirst(a));
	const told = events.flatMap((event): Span[] => {
		const {type} = event;
		// A screen ends its news with the foe's trait, or with what to do next.
		if (type === 'died' || (isOnScreen && (type === 'offered' || (type === 'entered' && event.card?.isLit)))) return [];
		const isStepped = type === 'explained' && isOnScreen;
		const texts = isStepped ? [`${shortProof(event.reason)} WHY has the steps.`] : messagesOf(turn, [event]);
		return texts.map(text => ({
			...{text, kind: 'news', tone: tones[type], strong: headlines.includes(type)},
			briefs:
				type === 'blow'
					? [text, text, ...briefSums(turn, event).filter(sum => sum.length < text.length)]
					: asides.includes(type)
						? [text, '']
						: undefined,
		}));
	});
	const proofs = turn.events.flatMap((event): Span[] =>
		event.type === 'blow' ? [{text: shortProof(event.reason), kind: 'proof', tone: 'grey', briefs: ['']}] : [],
	);
	return [...told, ...proofs];
}
