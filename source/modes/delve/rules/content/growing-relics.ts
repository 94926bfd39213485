/** Relics that grow. Each has a cap or a price, and none grows in the dark. */
import type {Relic} from '../ruleset.js';
import {relicOf} from './relics.js';
import {plus, times} from './terms.js';

const growth = relicOf('growth');

/** Every blow gains so many percent for each count. */
function percent(each: number, most: number, grows: NonNullable<Relic['grows']>) {
	const always: Relic['always'] = (_, count) => times(1 + (each * count) / 100);
	return {most, grows, always, note: (count: number) => (count > 0 ? `+${each * count}%` : 'no bonus')};
}

export const growingRelics: readonly Relic[] = [
	growth(
		'whetstone',
		'Whetstone',
		'Each leap of 4 clues or more adds 5% to every blow for good, up to x1.75.',
		percent(5, 15, ({leap}) => Number(leap.length >= 4)),
	),
	growth('trophy-belt', 'Trophy Belt', 'Each foe felled by a leap of 2 clues adds 3 to all such leaps, up to 15.', {
		most: 5,
		grows: ({isLast, leap}) => Number(isLast && leap.length === 2),
		length: (length, _, count) => length === 2 && plus(3 * count),
		note: count => `+${3 * count}`,
	}),
	growth(
		'chain-mail',
		'Chain Mail',
		'Each parry adds 5% to every blow for good, up to x1.75.',
		percent(5, 15, ({parries}) => Number(parries)),
	),
	growth(
		'alembic',
		'Alembic',
		'Each foe felled with at most a tenth of its health to spare adds 15% to every blow for good, up to x1.75.',
		percent(15, 5, ({isLast, spare}, {full}) => Number(isLast && spare <= full / 10)),
	),
	growth(
		'atlas',
		'Atlas',
		'Each fight won with three different numbers of clues adds 20% to every blow for good, up to x2.',
		percent(20, 5, ({isLast, leap}, {blows}) =>
			Number(isLast && new Set([leap, ...blows].map(({length}) => length)).size >= 3),
		),
	),
	growth(
		'dynamo',
		'Dynamo',
		'Each leap of 3 clues or more in a row adds 20% to every blow, up to x2. One of 2 drains it, unless it parries.',
		percent(20, 5, ({leap, parries}, _, count) => (leap.length >= 3 ? 1 : parries ? 0 : -count)),
	),
	growth(
		'pilgrim-staff',
		"Pilgrim's Staff",
		'Every blow strikes x1.8, less 10% for each leap of 2 clues since a guardian fell.',
		{
			most: 8,
			grows: ({leap, isLast}, {card}, count) => (isLast && card.kind === 'den' ? -count : Number(leap.length === 2)),
			always: (_, count) => times(1.8 - count / 10),
			note: count => `+${80 - 10 * count}%`,
		},
	),
	growth(
		'magnet',
		'Magnet',
		'Each trap that your leaps prove adds 5% for good to every leap that proves one, up to x2.25.',
		{
			most: 25,
			grows: ({leap}) => leap.traps.length,
			proof: ({traps}, _, count) => traps.length > 0 && times(1 + count / 20),
			note: count => `+${5 * count}%`,
		},
	),
	growth('trowel', 'Trowel', 'Each leap of 2 clues adds 10 to the later blows of that fight, up to 20.', {
		always: ({blows}) => plus(10 * Math.min(2, blows.filter(({length}) => length === 2).length)),
	}),
	growth('strongbox', 'Strongbox', 'Each clue strikes for 1 more for every 6 gold that you hold, up to 5.', {
		length: (length, {gold}) => plus(length * Math.min(5, Math.floor(gold / 6))),
	}),
	growth('ember', 'Ember', "Twice what is left of a felling blow, up to that foe's health, joins your next blow.", {
		most: Number.MAX_SAFE_INTEGER,
		grows: ({spare}, {full}, count) => Math.min(2 * spare, full) - count,
		last: (_, {blows}, count) => blows.length === 0 && plus(count),
		note: count => `${count} stored`,
	}),
];
