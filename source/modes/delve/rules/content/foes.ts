/**
 * A foe strikes early, with an act that can be parried, so that a great blow has a price. Then comes a bite that only its fall
 * stops. Where that takes more than a heart, it is shown two moves ahead at least.
 */
import type {Act, Foe, Part, Trait} from '../ruleset.js';
import {bite, bury, crush, heal, maul, snuff, steal, the} from './terms.js';
import {traits} from './traits.js';

/** `health` makes up for what the trait gives or takes. */
const part = (trait: Trait, health: number, ...acts: Act[]): Part => ({trait, health, acts});

function foe(id: string, name: string, ...own: Parameters<typeof part>): Foe {
	return {id, name, parts: [part(...own)]};
}

export const foes: readonly Foe[] = [
	foe('rat', 'Rat', traits.none, 0.4, bite(4)),
	foe('skeleton', 'Skeleton', traits.hide, 0.95, bite(2, 'line'), bite(2)),
	foe('ghoul', 'Ghoul', traits.weakLine, 1.55, bite(1, 'line'), bite(2), bite(2, 'line')),
	foe('moth', 'Moth', traits.weakClue, 1.65, bite(2, 'clue'), snuff(1), bite(1)),
	foe('scarab', 'Scarab', traits.shell, 0.7, bite(2, 'line'), maul(2)),
	foe('jackal', 'Jackal', traits.skirting, 1.55, steal(1, 6), bite(2), bite(2, 'line')),
	foe('imp', 'Imp', traits.odd, 1.7, bite(2, 'length'), bite(2)),
	foe('goblin', 'Goblin', traits.feint, 1.3, steal(1, 8), bite(1, 'line'), bite(1), bite(2, 'line')),
	foe('ogre', 'Ogre', traits.thick, 0.85, maul(3, 'line'), bite(1)),
	foe('adder', 'Adder', traits.rearing, 1.75, bite(2, 'line'), bite(1), bite(2, 'clue')),
	foe('cockatrice', 'Cockatrice', traits.guardedClue, 0.85, bury(1), bite(1, 'line'), bite(2)),
	foe('gargoyle', 'Gargoyle', traits.guardedLine, 0.95, bite(2, 'line'), maul(2)),
	foe('bat', 'Bats', traits.swarm, 1, bite(1, 'line'), bite(2, 'line'), bite(1)),
	foe('hound', 'Hound', traits.near, 1.6, bite(1, 'line'), bite(2), bite(2, 'clue')),
	foe('satyr', 'Satyr', traits.riddle, 1.7, bite(2, 'line'), bite(1), heal(2, 20, 'line')),
	foe('pawn', 'Pawn', traits.advancing, 1.5, bite(2, 'line'), bite(2)),
	foe('wolf', 'Wolf', traits.circling, 0.75, bite(1, 'line'), bite(2), bite(2, 'length')),
	foe('troll', 'Troll', traits.regrowing, 0.7, maul(2, 'line'), maul(2)),
	foe('beetle', 'Beetle', traits.burrowing, 2.05, bite(2, 'clue'), bite(1), bite(2, 'line')),
	foe('kobold', 'Kobold', traits.wary, 0.85, snuff(1), bite(2), bite(2, 'line')),
	foe('salamander', 'Salamander', traits.smouldering, 1.7, bite(1, 'clue'), bite(2), bite(2, 'clue')),
	foe('grub', 'Grub', traits.soft, 1.7, heal(2, 20, 'line'), bite(1), bite(2, 'line')),
	foe('drone', 'Drones', traits.ranks, 1, bite(2, 'line'), bite(2)),
	foe('wasp', 'Wasp', traits.parried, 1.9, bite(1, 'line'), bite(2, 'clue'), bite(1)),
	foe('leech', 'Lamprey', traits.sucking, 0.95, bite(2, 'length'), bite(1), bite(2, 'line')),
	foe('toad', 'Toad', traits.slippery, 0.9, bite(2, 'line'), bite(2)),
	foe('hag', 'Hag', traits.cursing, 1, bury(1), bite(1, 'clue'), bite(2)),
	foe('puppet', 'Puppet', traits.strings, 1.7, bite(2, 'line'), bite(2), bite(2, 'length')),
	foe('shade', 'Shade', traits.shadowy, 0.8, snuff(1), bite(2), bite(2, 'clue')),
	foe('double', 'Double', traits.copycat, 0.85, bite(1, 'clue'), maul(3)),
];

function phases(acts: Act[], ...each: (readonly [trait: Trait, health: number])[]): Part[] {
	return each.map(([trait, health]) => ({trait, health, acts}));
}

export const guardians: readonly Foe[] = [
	{
		id: 'serpent',
		...the('Serpent'),
		rule: 'serpent',
		parts: phases(
			[bite(1, 'line'), bite(2, 'line'), bite(1, 'clue'), crush(2)],
			[traits.coiled, 1.2],
			[traits.coiled, 1.4],
		),
	},
	{
		id: 'sphinx',
		...the('Sphinx'),
		rule: 'cipher',
		parts: phases([bite(2, 'length'), bite(2, 'clue'), crush(2)], [traits.riddle, 1.5], [traits.riddle, 1.5]),
	},
	{
		id: 'mimic',
		...the('Mimic'),
		rule: 'mimic',
		parts: phases(
			[steal(1, 10), bite(1, 'line'), bite(2, 'line'), crush(2)],
			[traits.scornful, 0.9],
			[traits.scornful, 0.85],
		),
	},
	{
		id: 'medusa',
		...{name: 'Medusa'},
		rule: 'sight',
		parts: phases(
			[bury(1), bite(1, 'line'), bury(1), maul(1, 'line'), crush(2)],
			[traits.gaze, 0.8],
			[traits.gaze, 1.1],
		),
	},
	{
		id: 'minotaur',
		...the('Minotaur'),
		rule: 'cross',
		parts: phases([maul(2, 'line'), maul(2, 'line'), crush(2)], [traits.charging, 1.3], [traits.charging, 1.45]),
	},
	{
		id: 'horseman',
		...the('Horseman'),
		rule: 'knight',
		parts: phases([bite(1, 'line'), maul(2, 'line'), crush(3)], [traits.mounted, 0.9], [traits.mounted, 1.2]),
	},
	{
		id: 'miser',
		...the('Miser'),
		rule: 'heavy',
		parts: phases(
			[steal(1, 10), bite(1, 'clue'), steal(1, 10), bite(1, 'line'), crush(2)],
			[traits.hoard, 0.7],
			[traits.hoard, 0.7],
		),
	},
	{
		id: 'queen',
		...the('Queen'),
		rule: 'crowded',
		parts: phases(
			[bite(1, 'line'), bite(2, 'line'), heal(1, 20, 'line'), crush(2)],
			[traits.ranks, 1],
			[traits.throned, 1.2],
		),
	},
	{
		id: 'wraith',
		...the('Wraith'),
		rule: 'wraps',
		parts: phases([bite(1, 'clue'), bury(1), maul(2, 'clue'), crush(2)], [traits.fading, 1], [traits.fading, 1.2]),
	},
	{
		id: 'jester',
		...the('Jester'),
		rule: 'liar',
		parts: phases(
			[bite(2, 'line'), steal(1, 10), bite(1, 'length'), crush(2)],
			[traits.backwards, 1.15],
			[traits.backwards, 1.9],
		),
	},
	{
		id: 'hydra',
		...the('Hydra'),
		hasHeads: true,
		parts: [
			part(traits.startled, 0.9, bite(1, 'line'), bite(3, 'line'), maul(2)),
			part(traits.startled, 0.9, bite(2, 'clue'), bite(2, 'line'), maul(2)),
			part(traits.startled, 0.9, bite(3, 'line'), bite(2, 'clue'), maul(2)),
		],
	},
	{
		id: 'dragon',
		...the('Dragon'),
		parts: phases(
			[bite(1, 'line'), maul(2, 'line'), maul(1, 'clue'), crush(2)],
			[traits.hide, 0.45],
			[traits.weakLine, 0.8],
			[traits.weakClue, 0.8],
		),
	},
];
