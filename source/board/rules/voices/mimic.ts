import {listed} from '../../../text/phrases.js';
import {cellName} from '../../coordinates.js';
import {areaOf, cellsOf} from '../../grid.js';
import {pick, sample} from '../../random.js';
import {plainVoice} from '../plain.js';
import type {Truth, Voice} from '../rule.js';

const honest = 0;
const lying = 1;

/** A lie that the tile could have told truly, so that it is not seen at a glance. */
function lieOf({measure, most}: Truth, error: number): number {
	return [measure + error, measure - error, measure - 1].find(shown => shown >= 0 && shown <= most) ?? measure + 1;
}

export const mimic: Voice = {
	...plainVoice,
	id: 'mimic',
	name: 'Mimic',
	line: 'Exactly one clue is false.',
	gist: 'One clue is false',
	text: 'One clue in the room is the mimic, and shows a false number. It may not be open yet. No two clues are false: so what two clues both say is true, and once the mimic is found, all the others can be trusted.',
	density: 0.28,
	// An unknown for each tile: whether its clue is the false one.
	secret: {
		values: 2,
		exclusive: [lying],
		unknowns: areaOf,
		unknownOf: cell => cell,
		means: (shown, value) => (value === honest ? shown : undefined),
		aid: 'suspect',
		states: (size, cell, values) => `${cellName(size, cell)} is ${values.includes(lying) ? 'the mimic' : 'true'}`,
		statesOneOf: (size, cells) =>
			`the mimic is ${listed(
				cells.map(cell => cellName(size, cell)),
				'or',
			)}, and every other clue is true`,
		exclusion: 'only one clue is false',
	},
	disguise(size, random) {
		const rank = sample(random, cellsOf(size));
		const error = pick(random, [-2, -1, -1, 1, 1, 2]);
		const rankOf = ({cell, isFogged}: Truth): number => (isFogged ? rank.length : (rank[cell] as number));
		return truths => {
			const first = Math.min(...truths.map(rankOf));
			return truths.map(truth => (!truth.isFogged && rankOf(truth) === first ? lieOf(truth, error) : truth.measure));
		};
	},
	speech: {...plainVoice.speech, says: (shown, values) => `${values.includes(lying) ? '' : 'truly '}shows ${shown}`},
	example: {
		rows: ['1*1', '131'],
		text: 'Every clue here touches one trap. B2 shows 3, so it is the mimic, and the rest are true.',
	},
};
