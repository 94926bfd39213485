/** Relics that grow. Each has a cap or a price, and none grows in the dark. */
import type {Relic} from '../ruleset.js';
import {relicOf} from './relics.js';
import {plus, times} from './terms.js';

const growth = relicOf('growth');

/** Every blow gains so many percent for each count. */
function percent(each: number, most: number, grows: NonNullable<Relic['grows']>) {
	const always: Relic['always'] = (_, count) => times(1 + (each * count) / 100);
	return {most, grows, always, note: (count: number) => `+${each * count}%`};
}

export const growingRelics: readonly Relic[] = [
	growth(
		'whetstone',
		'Whetstone',
		'Each proof of 4 clues or more adds 10% to every blow for good, up to x3.',
		percent(10, 20, ({leap}) => Number(leap.length >= 4)),
	),
	growth('trophy-belt', 'Trophy Belt', 'Each foe felled by a proof of 2 clues adds 50% to all such proofs, up to x6.', {
		most: 10,
		grows: ({isLast, leap}) => Number(isLast && leap.length === 2),
		length: (length, _, count) => length === 2 && times(1 + 0.5 * count),
		note: count => `+${50 * count}%`,
	}),
	growth(
		'chain-mail',
		'Chain Mail',
		'Each parry adds 20% to every blow for good, up to x3.',
		percent(20, 10, ({parries}) => Number(parries)),
	),
	growth(
		'alembic',
		'Alembic',
		'Each foe felled with at most a fifth of its health to spare adds 25% to every blow for good, up to x3.',
		percent(25, 8, ({isLast, spare}, {full}) => Number(isLast && spare <= full / 5)),
	),
	growth(
		'atlas',
		'Atlas',
		'Each fight won with three lengths of proof adds 40% to every blow for good, up to x3.',
		percent(40, 5, ({isLast, leap}, {blows}) =>
			Number(isLast && new Set([leap, ...blows].map(({length}) => length)).size >= 3),
		),
	),
	growth(
		'laurel',
		'Laurel',
		'Each foe felled before it bites adds 25% to every blow, up to x2.5. Felling one that has bitten wilts it.',
		percent(25, 6, ({isLast}, {bitten}, count) => (isLast ? (bitten > 0 ? -count : 1) : 0)),
	),
	growth(
		'dynamo',
		'Dynamo',
		'Each proof of 3 clues or more in a row adds 40% to every blow, up to x3. One of 2 drains it.',
		percent(40, 5, ({leap}, _, count) => (leap.length >= 3 ? 1 : -count)),
	),
	growth('pilgrim-staff', "Pilgrim's Staff", 'Every blow strikes x2.5, less 10% for good for each proof of 2 clues.', {
		most: 15,
		grows: ({leap}) => Number(leap.length === 2),
		always: (_, count) => times(2.5 - count / 10),
		note: count => `+${150 - 10 * count}%`,
	}),
	growth('magnet', 'Magnet', 'For every 4 traps that your leaps prove, each clue strikes for 1 more, up to 10.', {
		most: 40,
		grows: ({leap}) => leap.traps.length,
		length: (length, _, count) => plus(length * Math.floor(count / 4)),
		note: count => `${count} proven: +${Math.floor(count / 4)} a clue`,
	}),
	growth('trowel', 'Trowel', 'Each proof of 2 clues adds 40% to the later blows of that fight, up to x3.', {
		always: ({blows}) => times(1 + 0.4 * Math.min(5, blows.filter(({length}) => length === 2).length)),
	}),
	growth(
		'strongbox',
		'Strongbox',
		'Each clue after the second strikes for 1 more for every 3 gold that you hold, up to 30.',
		{
			length: (length, {gold}) => plus((length - 2) * Math.min(30, Math.floor(gold / 3))),
		},
	),
	growth('ember', 'Ember', "What is left of a felling blow, up to that foe's health, joins your next blow.", {
		most: Number.MAX_SAFE_INTEGER,
		grows: ({spare}, {full}, count) => Math.min(spare, full) - count,
		last: (_, {blows}, count) => blows.length === 0 && plus(count),
		note: count => `${count} stored`,
	}),
];
