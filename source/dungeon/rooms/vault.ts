import type {Cell} from '../../board/grid.js';
import {pick} from '../../board/random.js';
import {examined} from '../abilities/examine.js';
import {dealTraps} from '../deal.js';
import {stageAt} from '../difficulty.js';
import {frontierOf, type Judge} from '../judge.js';
import {allClues, solveRoom} from '../logic.js';
import {type Site, shellOf} from '../shell.js';
import type {RoomKind} from './kind.js';

const density = 1.25;

/** Wherever all logic sticks, an undecided tile becomes a rune and is probed. The door has promised their number. */
function byRunes({runes: promised, depth, random}: Site): Judge {
	const needsChains = stageAt(depth).maxGrade === allClues;
	return entry => {
		const runes: Cell[] = [];
		let chains = 0;
		for (let solution = solveRoom(entry, allClues); ; ) {
			chains += needsChains ? 0 : solution.steps[3];
			if (solution.solved) return {isFalseToKind: runes.length < promised, miss: chains, runes};
			if (runes.length === promised) return {stuck: solution.board, miss: chains};
			// Picked blind, so that a rune is not known to be safe.
			const rune = pick(random, frontierOf(solution.board));
			runes.push(rune);
			solution = solveRoom(examined(solution.board, [rune]), allClues);
		}
	};
}

export const vault: RoomKind = {
	id: 'vault',
	name: 'vault',
	plural: 'vaults',
	letter: 'V',
	colour: 'yellow',
	rule: 'Logic needs the runes probed.',
	introduction: [
		'Logic alone cannot clear a vault. Probe its runes, and logic will do.',
		'Its door stays open: you may leave, and come back with more charges.',
	],
	reward: 'two gifts',
	weight: 60,
	firstDepth: 2,
	opensOnlyOff: ['library'],
	isDeadEnd: true,
	legend: 'A vault has one door, and opens only off a library.',
	worth: 3,
	gifts: 2,
	runes: {least: 1, most: 3},
	deal(site) {
		const {width, height} = stageAt(site.depth).size;
		return dealTraps(site, shellOf(site, {width: width - 1, height: height - 1}), density, byRunes(site));
	},
};
