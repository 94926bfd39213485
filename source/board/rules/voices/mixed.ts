import {cellsOf} from '../../grid.js';
import {sample} from '../../random.js';
import {clueOf, codeOf} from '../clue.js';
import {plainReach, plainVoice} from '../plain.js';
import type {Voice} from '../rule.js';
import {balance} from './balance.js';
import {groups} from './groups.js';
import {heavy} from './heavy.js';
import {liar} from './liar.js';
import {longest} from './longest.js';
import {readRing} from './ring.js';

// Stored rooms hold a voice as its place in this list.
const voices = [plainVoice, liar, heavy, balance, groups, longest];
const initialOf = (voice: Voice): string => (voice === plainVoice ? '' : voice.name.charAt(0));

export const mixed: Voice = {
	...plainVoice,
	id: 'mixed',
	name: 'Babel',
	line: 'A letter gives each clue its own rule.',
	gist: 'Letters name rules',
	text: 'Each clue has a voice of its own, and shows its initial. L is a liar, one too high or too low. H is heavy: a trap on a dark tile counts two. S is scales: the difference between dark and light traps. N counts nests, the unbroken runs of traps round it, and C is the longest such chain. A bare number is a plain count.',
	density: 0.32,
	clash: other => (other.part === 'reach' ? 'its voices all read the eight tiles around a clue' : undefined),
	isWide: true,
	isChequered: true,
	voices,
	legend: voices.filter(initialOf).map(voice => [initialOf(voice), voice]),
	// In the order that runs need. The other voices take any.
	read: readRing,
	// The layout itself, which `disguise` hands to each clue's own voice.
	measure: (_form, traps) => traps,
	disguise(shape, random) {
		const tellers = voices.map(voice => voice.disguise?.(shape, random));
		// Dealt round like cards, so that every room has as much of each voice.
		const clues = sample(random, cellsOf(shape)).map((card, cell) => {
			const voice = voices[card % voices.length] as Voice;
			const {form} = voice.read(shape, cell, readRing(shape, cell, [], plainReach).tiles, plainReach);
			return {voice, form, tell: tellers[card % voices.length]};
		});
		return truths =>
			truths.map(truth => {
				const {voice, form, tell} = clues[truth.cell] as (typeof clues)[number];
				const measure = voice.measure(form, truth.measure);
				return codeOf(mixed, {voice, shown: tell?.([{...truth, measure}])[0] ?? measure});
			});
	},
	label(code) {
		const {voice, shown} = clueOf(mixed, code);
		return `${shown}${initialOf(voice)}`;
	},
	example: {
		rows: ['1L * 3H', '2 * 2C', '. 1N .'],
		text: 'A1, C1, A2 and C2 touch the same two traps. The liar says 1, the heavy clue 3, and the chain is 2 long.',
	},
};
