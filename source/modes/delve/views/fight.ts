import type {FightView} from '../../../app/views/play/fight.js';
import type {Span} from '../../../app/words.js';
import {foeOf} from '../rules/build.js';
import {ruleset} from '../rules/index.js';
import type {DelveSight, FightSight, Zone} from '../rules/sight.js';
import {movingZone, signFor, zoneSign} from './board.js';

function otherHeads({heads, facing}: FightSight): Span[] {
	return heads.flatMap(({health, intent: {brief, movesLeft}}, head): Span[] => {
		const told = `${health}, ${brief.toLowerCase()}`;
		const words = {text: `Head ${head + 1}: ${told}`, briefs: [`Head ${head + 1}: ${told}`, `#${head + 1} ${told}`]};
		return head === facing || health <= 0 ? [] : [{...words, tone: 'red', strong: movesLeft === 1}];
	});
}

/** What the foe will do, what stops it, and its trait; then all else that bears on which leap is best. */
function factsOf(fight: FightSight, depth: number, isDrawn: boolean): Span[] {
	const {intent, zone, last, opening, hasPlainMoves, trait, brief} = fight;
	const sign = (mark: Zone | undefined): string => (isDrawn ? signFor(fight, mark) : '');
	const signed = (words: string): string =>
		words.includes(zoneSign(fight)) ? words : words.replace(/\.?$/, end => sign(zone) + end);
	const next = movingZone(fight);
	const isNow = intent.movesLeft === 1;
	const where = intent.parry && `${isNow ? '' : 'later '}${intent.parry.brief}${sign(intent.parry)}`;
	const then = next && `Then ${next.brief}${sign(next)}`;
	const facts: (Span | false | '' | undefined)[] = [
		hasPlainMoves && {text: 'Plain moves come first', tone: 'green'},
		{text: intent.text, briefs: [intent.text, intent.text, intent.brief], tone: isNow ? 'red' : 'white', strong: true},
		// Emptying a guardian's earlier bar is no kill, and so stops nothing.
		isNow && fight.phase < fight.phases && {text: "An empty bar won't stop it", tone: 'red'},
		...otherHeads(fight),
		intent.parryText && {
			text: intent.parryText + sign(intent.parry),
			briefs: where ? [`Parry it ${where}`, `Parry ${where}`] : [''],
			tone: 'cyan',
			strong: isNow,
		},
		// The first floor has yet to explain parries.
		!intent.parryText &&
			intent.kind === 'bite' &&
			depth > 1 && {text: 'It cannot be parried', briefs: [''], tone: 'grey'},
		trait && {text: signed(trait), briefs: [signed(brief)], tone: zone && !zone.isWeak ? 'magenta' : 'yellow'},
		next &&
			then && {
				text: `Next move ${next.brief}${sign(next)}`,
				briefs: sign(next) ? [then, then, 'Then at +'] : [then],
				tone: 'grey',
			},
		opening !== undefined && {text: `First blow: at most ${opening}`, briefs: [''], tone: 'grey'},
		last && {text: `Last blow: ${last.length} clues, ${last.damage}`, briefs: [''], tone: 'grey'},
	];
	return facts.filter(fact => !!fact);
}

/** Only a board that `isDrawn` has marks for the words to point at. */
export function fightView({fight, status, depth}: DelveSight, isDrawn = true): FightView | undefined {
	if (!fight) return undefined;
	const {card, name, health, full, isWon, isWaiting, leaps, worth, phase, phases} = fight;
	const stage = fight.heads.length > 1 ? ` ${fight.facing + 1}` : phases > 1 ? ` ${phase}/${phases}` : '';
	const foe = {
		name: phases > 1 ? `${name} ${phase}/${phases}` : name,
		shortName: `${foeOf(ruleset, card.foe).bareName ?? foeOf(ruleset, card.foe).name}${stage}`,
		picture: card.foe,
		hasHeads: fight.heads.length > 1 || undefined,
		health: Math.max(0, health),
		full,
	};
	if (isWon) return {...foe, hasFallen: true, facts: [{text: 'It has fallen.', tone: 'green'}]};
	if (isWaiting && health <= 0 && fight.heads.length > 1)
		return {...foe, facts: [{text: 'This head has fallen.', tone: 'green'}, ...otherHeads(fight)]};
	if (isWaiting)
		return {
			...foe,
			facts: [{text: 'It waits on a fresh board.', tone: 'yellow'}, {text: fight.intent.text}, ...otherHeads(fight)],
		};
	if (status !== 'alive') return {...foe, facts: []};

	return {
		...foe,
		facts: factsOf(fight, depth, isDrawn),
		leaps: leaps.length > 0 ? leaps.map(clues => ({clues, worth: worth[clues - 2] ?? 0})) : undefined,
	};
}
