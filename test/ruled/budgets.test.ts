import {expect, test, vi} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {digAnswer} from '../../source/room/answer.js';
import {seededRoom} from '../../source/room/graded.js';
import {deathProofIn, hintIn} from '../../source/room/hint.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom, sightIn} from '../../source/room/play.js';
import {advance} from '../../source/solver/ruled/advance.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {easiestDig, gradeDig} from '../../source/solver/ruled/prove.js';
import {knowledgeOf} from '../../source/solver/ruled/reading.js';
import {FewFacts} from '../../source/solver/ruled/search/few-facts.js';
import {Learner} from '../../source/solver/ruled/search/learner.js';
import {TooHard} from '../../source/solver/ruled/too-hard.js';
import {orderOf} from './orders.js';

const nothing = (length: number) => new Array(length).fill(null);
const unopened = (rule: string, trapCount: number) => ({
	...{width: 9, height: 9, rules: [rule], tiles: '.'.repeat(81), trapCount, secrets: []},
	...{shown: nothing(81), rowTotals: nothing(9), columnTotals: nothing(9)},
});

const starveSearch = () => vi.spyOn(Learner.prototype, 'solve').mockReturnValue(undefined);

function easyDigs(start) {
	let play = start;
	for (let proof = easiestDig(sightIn(play)); proof && proof.grade !== 'deep'; proof = easiestDig(sightIn(play)))
		play = playRoom(play, {type: 'dig', cell: proof.cell}).play;
	return play;
}

test('a serpent that can hardly fit its room ends the search, with no verdict', () => {
	expect(() => gradeDig(unopened('serpent', 52), 40)).toThrow(TooHard);
});

test('a step that shows nothing is not taken again', () => {
	const deeper = vi.fn(() => ({facts: [], safe: [], traps: [], isDeep: true}));
	expect(advance(knowledgeOf(unopened('plain', 20)), deeper)).toBe(0);
	expect(deeper).toHaveBeenCalledOnce();
});

test('where the search runs out, no dig is called a guess, and no hint denies that there is a move', () => {
	const play = easyDigs(enterRoom(seededRoom(['plain'], 5, 'catalogue').room));
	const {cell, grade} = easiestDig(sightIn(play));
	const trap = [...sightIn(play).tiles].findLastIndex((tile, at) => tile === '.' && play.room.tiles[at] === '*');
	expect(grade).toBe('deep');
	starveSearch();

	const dug = playRoom(play, {type: 'dig', cell});
	expect(dug.play.digs).toEqual({...play.digs, deep: play.digs.deep + 1});
	expect(digAnswer(play.room, dug.events[0])).toMatch(/^Deep leap! \w+ is too hard for the solver to check/);
	expect(hintIn(playRoom(play, {type: 'flag', cell}).play, 0, 2).text).toMatch(/^The solver found no proof/);
	expect(deathProofIn(playRoom(play, {type: 'dig', cell: trap}).play).text).not.toContain('guess');
});

test.each([
	['the complete search', starveSearch],
	['the search for few facts', () => vi.spyOn(FewFacts.prototype, 'canHold').mockReturnValue(true)],
])('a deal ends, and is fair, though %s never answers', (_, starve) => {
	const starved = starve();
	const order = {rules: ['knight', 'balance', 'totals'], grade: 5, steps: 300_000};
	const {room, steps} = dealRoom(orderOf(order), randomFrom('starved'));
	expect(starved).toHaveBeenCalled();
	expect(steps).toBeLessThan(3 * order.steps);
	starved.mockRestore();
	let play = enterRoom(room);
	while (play.status === 'playing') play = playRoom(play, {type: 'dig', cell: hintIn(play, 0, 2).cell}).play;
	expect(play).toMatchObject({status: 'won', digs: {guess: 0}});
});
