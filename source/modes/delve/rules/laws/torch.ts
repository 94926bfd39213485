import type {Cell} from '../../../../board/grid.js';
import {isRoom, passagesOf} from '../../../../run/floors/plan.js';
import {isCleared, isVisited, type Run} from '../../../../run/model/run.js';
import {followedBy, raising, type Step, told} from '../../../../run/model/turn.js';
import type {Piece, Scene} from '../../../../run/ruleset/piece.js';
import {torchOf, withLight, withOil} from '../effects.js';
import {floorState} from '../model/state.js';
import {numbers} from '../numbers.js';

/** Whether the only ways to a room lead through rooms that were left unfinished. */
function isBeyondUnfinished(run: Run, room: Cell): boolean {
	const next = passagesOf(run.plan, room).map(({to}) => to);
	return (
		room !== run.plan.entrance &&
		next.some(other => isVisited(run, other)) &&
		!next.some(other => isCleared(run, other))
	);
}

/** The torch that it would cost to slip through to a room that is not yet visited. */
export function tollTo({run, ask}: Scene, room: Cell): number {
	return !isVisited(run, room) && isBeyondUnfinished(run, room) ? ask('toll', {}, numbers.torch.toll) : 0;
}

function payToll({run, ask}: Scene): Step {
	const toll = isBeyondUnfinished(run, run.room.at) ? ask('toll', {}, numbers.torch.toll) : 0;
	return toll > 0 ? told(withOil(run, -toll), 'Slipping past burns a room of torch.') : told(run);
}

function burn({ask, kind}: Scene, run: Run): Step {
	if (isCleared(run, run.room.at) || floorState.of(run).lit.includes(run.room.at)) return told(run);
	// A den has its own light: a guardian's rule is about gold, and would mean nothing in the dark.
	const due = kind.isExit ? 0 : ask('burn', {}, 1);
	if (torchOf(run) < due)
		return raising(told(run, 'Your torch is out. In the dark a room is fair, but pays nothing.'), {type: 'darkened'});
	const lit = withLight(withOil(run, -due));
	return due > 0 && torchOf(lit) === 0 ? told(lit, 'This is the last of your torch.') : told(lit);
}

export const torch: Piece = {
	id: 'torch',
	name: 'Torch',
	description: 'Each new board but a den burns it. The dark pays nothing.',
	refuses: (scene, move) =>
		move.type === 'go' && isRoom(scene.run.plan, move.room) && tollTo(scene, move.room) > torchOf(scene.run)
			? 'It is too dark to slip past an unfinished room: clear it first.'
			: undefined,
	on: {
		entered: (scene, {isFirstVisit}) =>
			followedBy(isFirstVisit ? payToll(scene) : told(scene.run), run => burn(scene, run)),
	},
	adjust: {draught: () => numbers.draughtSpan},
};
