import type {FightView} from '../../../app/views/play/fight.js';
import type {Span} from '../../../app/words.js';
import type {DelveSight, FightSight, Zone} from '../rules/sight.js';

/** Where the foe's mark will be. A length has no tiles to draw it on. */
function nextText({kind, index, brief}: Zone, isDrawn: boolean): string {
	return kind === 'length' ? `Next move: ${index} clues` : `Next move${isDrawn ? ' (+)' : ''}: ${brief}`;
}

/** What the foe will do, what stops it, and its trait; then all else that bears on which leap is best. */
function factsOf(fight: FightSight, isBrief: boolean, isDrawn: boolean): Span[] {
	const {intent, zone, nextZone, heads, facing, last, hasPlainMoves, mayFlee} = fight;
	const trait = isBrief ? fight.brief : fight.trait;
	const isNow = intent.movesLeft === 1;
	const where = intent.parry?.brief;
	const parry = isBrief ? where && `${isNow ? 'Parry' : 'Then parry'} ${where}` : intent.parryText;
	const others = heads.flatMap(({health, intent: {brief: text}}, head): Span[] =>
		head === facing || health <= 0 ? [] : [{text: `Head ${head + 1}, ${health}: ${text.toLowerCase()}`, tone: 'red'}],
	);
	const facts: (Span | false | undefined)[] = [
		hasPlainMoves && {text: 'Plain moves come first', tone: 'green'},
		{text: intent.text, tone: isNow ? 'red' : 'white', strong: true},
		parry !== undefined && {text: parry, tone: 'cyan', strong: isNow},
		trait !== '' && {text: trait, tone: zone && !zone.isWeak ? 'magenta' : 'yellow'},
		...others,
		nextZone && nextZone.text !== zone?.text && {text: nextText(nextZone, isDrawn), tone: 'grey'},
		mayFlee && {
			text: isBrief ? 'Flees if the board ends' : 'If this move ends the board, it bites and flees',
			tone: 'grey',
		},
		!isBrief && last && {text: `Last blow: ${last.length} clues, ${last.damage}`, tone: 'grey'},
	];
	return facts.filter(fact => !!fact);
}

/** Only a board that `isDrawn` has marks for the words to point at. */
export function fightView({fight, status}: DelveSight, isDrawn = true): FightView | undefined {
	if (!fight) return undefined;
	const {card, name, health, full, outcome, isWaiting, leaps, worth, phase, phases} = fight;
	const foe = {
		name: phases > 1 ? `${name} ${phase}/${phases}` : name,
		picture: card.foe,
		health: Math.max(0, health),
		full,
	};
	if (outcome === 'felled') return {...foe, fate: 'fallen', facts: [{text: 'It has fallen.', tone: 'green'}]};
	if (outcome === 'fled') return {...foe, fate: 'fled', facts: [{text: 'It has fled.', tone: 'red'}]};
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
