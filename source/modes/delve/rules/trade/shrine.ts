import type {Cell} from '../../../../board/grid.js';
import {randomFrom, sample} from '../../../../board/random.js';
import {roomsOf} from '../../../../run/floors/plan.js';
import {isVisited, type Run} from '../../../../run/model/run.js';
import {raising, type Step, told} from '../../../../run/model/turn.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {earn, isSpent, torchOf, withFloor, withHearts, withOil, withSpent} from '../effects.js';
import type {Pact} from '../model/pieces.js';
import {floorState} from '../model/state.js';
import {numbers} from '../numbers.js';
import {pacts} from '../pacts.js';
import type {Ware} from './ware.js';

const {bloodGold, relicHearts, torchForHeart} = numbers.shrine;
const free = {gold: 0, hearts: 0};

function swear(run: Run, {id, name, description}: Pact): Step {
	const spared = roomsOf(run.plan).filter(room => isVisited(run, room));
	const sworn = [...(floorState.of(run).sworn ?? []), {pact: id, spared}];
	const bound = withFloor({...run, held: [...(run.held ?? []), id]}, {sworn});
	return raising(told(bound, `You swear the pact of ${name}. ${description}`), {type: 'sworn', id});
}

function bargains(scene: Scene): Ware[] {
	const bargain = {kind: 'bargain', ...free} as const;
	return [
		{
			...bargain,
			id: 'blood-money',
			name: 'Blood money',
			text: `Sell a heart for ${bloodGold} gold.`,
			hearts: 1,
			give: run => earn({...scene, run}, bloodGold, {source: 'bargains', from: 'the shrine'}),
		},
		{
			...bargain,
			id: 'offering',
			name: 'Offering',
			text: `${relicHearts} hearts for a choice of relics.`,
			hearts: relicHearts,
			give: run => raising(told(run), {type: 'offered'}),
		},
		{
			...bargain,
			id: 'vigil',
			name: 'Vigil',
			text: `${torchForHeart} room of torch for a heart.`,
			obstacle:
				torchOf(scene.run) < torchForHeart
					? 'Your torch is too low.'
					: scene.run.hearts >= numbers.run.mostOfEach
						? 'You can hold no more hearts.'
						: undefined,
			give: run => told(withHearts(withOil(run, -torchForHeart), 1), 'You keep the vigil, and gain a heart.'),
		},
	];
}

const keyOf = (room: Cell): string => `shrine ${room}`;

export function isShrineSpent(run: Run, room: Cell): boolean {
	return isSpent(run, keyOf(room));
}

/** Two pacts and a bargain, of which one can be had. */
export function shrineWares(scene: Scene): Ware[] {
	const {run} = scene;
	if (isShrineSpent(run, run.room.at)) return [];
	const random = randomFrom(run.seed, 'shrine', run.depth, run.room.at);
	const oaths = sample(random, pacts)
		.filter(({id}) => !run.held?.includes(id))
		.slice(0, numbers.shrine.pacts)
		.map(
			(pact): Ware => ({
				kind: 'pact',
				id: pact.id,
				name: `Pact of ${pact.name}`,
				text: pact.description,
				...free,
				give: paid => swear(paid, pact),
			}),
		);
	return [...oaths, ...sample(random, bargains(scene), 1)].map(ware => ({
		...ware,
		give: paid => ware.give(withSpent(paid, keyOf(run.room.at))),
	}));
}
