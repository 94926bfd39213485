import type {FightView} from '../../../app/views/play/fight.js';
import type {Span} from '../../../app/words.js';
import {foeOf} from '../rules/build.js';
import {ruleset} from '../rules/index.js';
import type {DelveSight, FightSight} from '../rules/sight.js';
import {movingZone, parrySign, signFor, zoneSign} from './board.js';

/** What the foe will do, what stops it, and its trait; then all else that bears on which leap is best. */
function factsOf(fight: FightSight, isBrief: boolean, isDrawn: boolean): Span[] {
	const {intent, zone, heads, facing, last, hasPlainMoves} = fight;
	const drawn = (sign: string): string => (isDrawn ? sign : '');
	const own = isBrief ? fight.brief : fight.trait;
	const sign = zoneSign(fight);
	const trait = own.includes(sign) ? own : own.replace(/\.?$/, end => drawn(signFor(fight, zone, sign)) + end);
	const next = movingZone(fight);
	const isNow = intent.movesLeft === 1;
	// Emptying a guardian's earlier bar is no kill, and so stops nothing.
	const warning = isNow && fight.phase < fight.phases ? ', even if its bar empties' : '';
	const where = intent.parry?.brief;
	const parry = isBrief ? where && `Parry it ${isNow ? '' : 'later '}${where}` : intent.parryText;
	const others = (areDue: boolean): Span[] =>
		heads.flatMap(({health, intent: {brief, movesLeft}}, head): Span[] =>
			head === facing || health <= 0 || areDue !== (movesLeft === 1)
				? []
				: [{text: `Head ${head + 1}, ${health}: ${brief.toLowerCase()}`, tone: 'red', strong: areDue}],
		);
	const facts: (Span | false | undefined)[] = [
		hasPlainMoves && {text: 'Plain moves come first', tone: 'green'},
		{text: intent.text + warning, tone: isNow ? 'red' : 'white', strong: true},
		...others(true),
		parry !== undefined && {text: parry + drawn(parrySign(fight)), tone: 'cyan', strong: isNow},
		trait !== '' && {text: trait, tone: zone && !zone.isWeak ? 'magenta' : 'yellow'},
		...others(false),
		next && {
			text: `Then ${next.brief}${drawn(signFor(fight, next, '+'))}`,
			tone: 'grey',
		},
		!isBrief && last && {text: `Last blow: ${last.length} clues, ${last.damage}`, tone: 'grey'},
	];
	return facts.filter(fact => !!fact);
}

/** Only a board that `isDrawn` has marks for the words to point at. */
export function fightView({fight, status}: DelveSight, isDrawn = true): FightView | undefined {
	if (!fight) return undefined;
	const {card, name, health, full, isWon, isWaiting, leaps, worth, phase, phases} = fight;
	const stage = fight.heads.length > 1 ? ` ${fight.facing + 1}` : phases > 1 ? ` ${phase}/${phases}` : '';
	const foe = {
		name: phases > 1 ? `${name} ${phase}/${phases}` : name,
		shortName: `${foeOf(ruleset, card.foe).bareName ?? foeOf(ruleset, card.foe).name}${stage}`,
		picture: card.foe,
		health: Math.max(0, health),
		full,
	};
	if (isWon) return {...foe, hasFallen: true, facts: [{text: 'It has fallen.', tone: 'green'}]};
	if (isWaiting && health <= 0 && fight.heads.length > 1)
		return {...foe, facts: [{text: 'This head has fallen.', tone: 'green'}]};
	if (isWaiting)
		return {...foe, facts: [{text: 'It waits on a fresh board.', tone: 'yellow'}, {text: fight.intent.text}]};
	if (status !== 'alive') return {...foe, facts: []};

	return {
		...foe,
		facts: factsOf(fight, false, isDrawn),
		briefs: factsOf(fight, true, isDrawn),
		leaps: leaps.length > 0 ? leaps.map(clues => ({clues, worth: worth[clues - 2] ?? 0})) : undefined,
	};
}
