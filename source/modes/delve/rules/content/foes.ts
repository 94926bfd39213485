import type {Act, Foe, Named, Part, Trait} from '../ruleset.js';
import {bite, bury, heal, maul, snuff, steal, the} from './terms.js';
import {traits} from './traits.js';

/** `health` makes up for what the trait gives or takes. */
const part = (trait: Trait, health: number, ...acts: Act[]): Part => ({trait, health, acts});

function foe(id: string, name: string, ...own: Parameters<typeof part>): Foe {
	return {id, name, parts: [part(...own)]};
}

export const foes: readonly Foe[] = [
	foe('rat', 'Rat', traits.none, 0.45, bite(4)),
	foe('skeleton', 'Skeleton', traits.hide, 0.85, bite(3), bite(3, 'line')),
	foe('ghoul', 'Ghoul', traits.weakLine, 1.55, bite(3, 'line'), bite(1), bite(3)),
	foe('moth', 'Moth', traits.weakClue, 1.65, bite(4), snuff(2)),
	foe('scarab', 'Scarab', traits.shell, 0.7, bite(3, 'line'), bite(3)),
	foe('jackal', 'Jackal', traits.skirting, 1.6, steal(2, 6), bite(1), bite(3)),
	foe('imp', 'Imp', traits.odd, 1.35, bite(3), bite(3, 'length')),
	foe('goblin', 'Goblin', traits.feint, 1.35, steal(2, 8), bite(1), bite(3)),
	foe('ogre', 'Ogre', traits.thick, 0.85, maul(4)),
	foe('adder', 'Adder', traits.rearing, 1.6, bite(2, 'line'), bite(2)),
	foe('cockatrice', 'Cockatrice', traits.guardedClue, 0.85, bury(2), bite(1), bite(3)),
	foe('gargoyle', 'Gargoyle', traits.guardedLine, 0.85, bite(3), bite(3, 'line')),
	foe('bat', 'Bats', traits.swarm, 1, bite(2, 'line'), bite(1, 'line'), bite(2)),
	foe('hound', 'Hound', traits.near, 1.6, bite(3), bite(3, 'line')),
	foe('satyr', 'Satyr', traits.riddle, 2, bite(4), heal(2, 20, 'line')),
	foe('pawn', 'Pawn', traits.advancing, 1.5, bite(4), bite(3, 'line')),
	foe('wolf', 'Wolf', traits.circling, 0.9, bite(2, 'length'), bite(2)),
	foe('troll', 'Troll', traits.regrowing, 0.8, bite(3), bite(4)),
	foe('beetle', 'Beetle', traits.burrowing, 2.05, bite(4), bite(3, 'clue')),
	foe('kobold', 'Kobold', traits.wary, 0.75, snuff(2), bite(2)),
	foe('salamander', 'Salamander', traits.smouldering, 1.35, bite(2, 'clue'), bite(2)),
	foe('grub', 'Grub', traits.soft, 1.7, heal(3, 20, 'line'), bite(1)),
	foe('drone', 'Drones', traits.ranks, 1, bite(3), bite(3, 'line')),
	foe('wasp', 'Wasp', traits.parried, 1.7, bite(2, 'line'), bite(1), bite(3, 'clue')),
	foe('leech', 'Leech', traits.sucking, 1.05, bite(4), bite(3, 'length')),
	foe('toad', 'Toad', traits.slippery, 1, bite(2, 'line'), bite(2)),
	foe('hag', 'Hag', traits.cursing, 0.85, bury(2), bite(1), bite(3)),
	foe('puppet', 'Puppet', traits.strings, 2, bite(4), bite(3, 'length')),
	foe('shade', 'Shade', traits.shadowy, 0.85, snuff(2), bite(2)),
	foe('double', 'Double', traits.copycat, 0.85, bite(3), bite(3, 'clue')),
];

function guardian(id: string, named: Named, rule: string, ...parts: Part[]): Foe {
	return {id, ...named, rule, parts};
}

export const guardians: readonly Foe[] = [
	guardian(
		'serpent',
		the('Serpent'),
		'serpent',
		part(traits.coiled, 1.3, bite(3, 'line'), bite(3)),
		part(traits.coiled, 1.5, bite(3), bite(3, 'line')),
	),
	guardian(
		'sphinx',
		the('Sphinx'),
		'cipher',
		part(traits.riddle, 1.6, bite(2, 'length'), bite(2)),
		part(traits.riddle, 1.6, bite(3), bite(3, 'clue')),
	),
	guardian(
		'mimic',
		the('Mimic'),
		'mimic',
		part(traits.scornful, 1, steal(2, 10), bite(2)),
		part(traits.scornful, 0.85, bite(3), bite(3, 'line')),
	),
	guardian(
		'medusa',
		{name: 'Medusa'},
		'sight',
		part(traits.gaze, 0.65, bury(1), bite(1), bite(3, 'line')),
		part(traits.gaze, 1, bury(2), maul(2)),
	),
	guardian(
		'minotaur',
		the('Minotaur'),
		'cross',
		part(traits.charging, 1.45, bite(3), bite(3, 'line')),
		part(traits.charging, 1.6, maul(3, 'line'), bite(2)),
	),
	guardian(
		'horseman',
		the('Horseman'),
		'knight',
		part(traits.mounted, 0.75, bite(2), bite(3, 'line')),
		part(traits.mounted, 1.2, maul(3, 'line'), bite(3)),
	),
	guardian(
		'miser',
		the('Miser'),
		'heavy',
		part(traits.hoard, 0.8, steal(2, 10), bite(2)),
		part(traits.hoard, 0.8, steal(1, 10), maul(2), bite(4)),
	),
	guardian(
		'queen',
		the('Queen'),
		'crowded',
		part(traits.ranks, 1, bite(3, 'line'), bite(2)),
		part(traits.throned, 1.2, maul(3), heal(2, 20, 'line'), bite(2)),
	),
	guardian(
		'wraith',
		the('Wraith'),
		'wraps',
		part(traits.fading, 1.1, bury(2), bite(2)),
		part(traits.fading, 1.2, maul(3), bite(3, 'clue')),
	),
	guardian(
		'jester',
		the('Jester'),
		'liar',
		part(traits.backwards, 1.15, bite(2), bite(3, 'length')),
		part(traits.backwards, 1.9, maul(2, 'length'), steal(1, 10), bite(1)),
	),
	{
		id: 'hydra',
		...the('Hydra'),
		hasHeads: true,
		parts: [
			part(traits.startled, 0.8, bite(3, 'line'), bite(3)),
			part(traits.startled, 0.8, bite(5, 'line'), bite(3)),
			part(traits.startled, 0.8, bite(7, 'line'), bite(3)),
		],
	},
	{
		id: 'dragon',
		...the('Dragon'),
		parts: [
			part(traits.hide, 0.5, bite(2), bite(4)),
			part(traits.weakLine, 0.9, maul(2, 'line'), bite(2)),
			part(traits.weakClue, 0.9, maul(2, 'length'), bite(2)),
		],
	},
];
