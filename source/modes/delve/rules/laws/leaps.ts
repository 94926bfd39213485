import type {Run} from '../../../../run/model/run.js';
import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {find, lightIn, multiplierAt, withStreak} from '../effects.js';
import type {Break, Dig} from '../model/events.js';
import {gold, ledger, row} from '../model/state.js';
import {numbers} from '../numbers.js';

function broken({run, ask}: Scene, by: Break): Run {
	const {streak} = row.of(run);
	return withStreak(run, ask('streak', {by, streak}, 0));
}

function withCounted(run: Run, {grade}: Dig): Run {
	const book = ledger.of(run);
	return ledger.set(run, {...book, digs: {...book.digs, [grade]: book.digs[grade] + 1}});
}

function pay(scene: Scene, dig: Dig, base: number): Step {
	const {run, ask} = scene;
	const leap = {...dig, ...row.of(run)};
	const multiplier = multiplierAt(scene, leap.streak);
	const paid = find(scene, ask('leap', leap, base) * ask('leapFactor', leap, 1) * multiplier, {
		source: 'leaps',
		cell: dig.cell,
	});
	const amount = gold.of(paid.run) - gold.of(run);
	const {answer = ''} = dig;
	const streak = leap.streak + 1;
	const book = ledger.of(paid.run);
	const best =
		amount > (book.best?.gold ?? 0)
			? {gold: amount, multiplier, depth: run.depth, answer: answer.replace(/^[^!]*! /, '').slice(0, 300)}
			: book.best;
	const noted = ledger.set(paid.run, {...book, best, longestStreak: Math.max(book.longestStreak, streak)});
	const worth =
		lightIn(scene) === 0 ? 'No gold in the dark.' : `+${amount} gold${multiplier > 1 ? ` at x${multiplier}` : ''}.`;
	const step = told(row.set(noted, {streak, last: dig.cell}), `${answer} ${worth}`);
	return followedBy(raising(step, {...leap, type: 'leap', gold: amount, multiplier}), next => ({...paid, run: next}));
}

function judge(scene: Scene, dig: Dig): Step {
	const {grade, isGiven, answer} = dig;
	if (!isGiven && (grade === 'leap' || grade === 'deep')) return pay(scene, dig, numbers.pay[grade]);
	const by = isGiven ? 'marked' : grade === 'guess' ? 'guess' : 'plain';
	return told(broken(scene, by), ...(answer ? [isGiven ? `${answer} It was given away: no gold.` : answer] : []));
}

export const leaps: Piece = {
	id: 'leaps',
	name: 'Gold',
	description: 'A dig that takes two facts or more pays, and more in a row.',
	on: {
		graded: (scene, dig) => judge({...scene, run: withCounted(scene.run, dig)}, dig),
		tidied: scene => told(broken(scene, 'tidy')),
		hinted: scene => told(broken(scene, 'hint')),
		hurt: scene => told(broken(scene, 'blow')),
		entered: scene => told(row.set(scene.run, {streak: row.of(broken(scene, 'door')).streak})),
	},
};
