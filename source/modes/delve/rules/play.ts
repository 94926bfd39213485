import {playRoom} from '../../../room/moves.js';
import {chord, dig, hint} from './dig.js';
import {catchUp, face, onward} from './fight.js';
import {use} from './powers.js';
import type {Ruleset} from './ruleset.js';
import {facedIn, isWaiting, livingFight, type Refusal, type Scene, sceneOf} from './scene.js';
import type {Delve, Fight} from './state.js';
import {buy, choose, sell} from './trade.js';
import {descend, go} from './travel.js';
import type {DelveMove, DelveTurn, FightMove} from './turn.js';

function inFight(scene: Scene, fight: Fight, move: FightMove): Refusal {
	const head = facedIn(fight);
	if (move.type === 'onward') return onward(scene, fight);
	if (isWaiting(fight)) return 'This board is finished: go on to the next.';
	switch (move.type) {
		case 'dig':
			return dig(scene, fight, move.cell);
		case 'chord':
			return chord(scene, fight, move.cell);
		case 'hint':
			return hint(scene, fight);
		case 'face':
			return face(scene, fight, move.head);
		case 'tidy':
			if (head.pending.safe.length === 0) return 'No plain move is left: the next takes two clues or more.';
			catchUp(scene, head);
			return undefined;
		case 'flag':
		case 'flag-around':
		case 'pencil':
		case 'safe?':
		case 'trap?':
		case 'yellow':
		case 'cyan':
		case 'magenta':
		case 'suspect':
		case 'note':
		case 'wipe': {
			const {play, refusal} = playRoom(head.play, move);
			head.play = play;
			return refusal;
		}
		default:
			return 'The delve has no such move.';
	}
}

function attempt(scene: Scene, move: DelveMove): Refusal {
	const {run, events} = scene;
	if (run.status !== 'alive') return 'This run is over.';
	switch (move.type) {
		case 'go':
			return go(scene, move.room);
		case 'descend':
			return descend(scene, move.way);
		case 'take':
			return choose(scene, move.index ?? -1, move.slot);
		case 'pass':
			return choose(scene, undefined);
		case 'buy':
			return buy(scene, move.index, move.slot);
		case 'sell':
			return sell(scene, move.slot);
		case 'use':
			return use(scene, move.id, move.cell);
		case 'by-hand':
			run.isByHand = move.isOn;
			for (const head of move.isOn ? [] : (run.fight?.heads ?? [])) catchUp(scene, head);
			return undefined;
		case 'abandon':
			run.status = 'abandoned';
			events.push({type: 'abandoned', hasAmulet: run.hasAmulet});
			return undefined;
		default: {
			const fight = livingFight(run);
			return fight ? inFight(scene, fight, move) : 'There is no foe here.';
		}
	}
}

/** The one way in which a move changes a delve. */
export function play(rules: Ruleset, run: Delve, move: DelveMove): DelveTurn {
	const scene = sceneOf(rules, run);
	const refusal = attempt(scene, move);
	if (refusal !== undefined) return {run, events: [], refusal};
	const {killer} = scene.run;
	return {run: scene.run, events: killer === undefined ? scene.events : [...scene.events, {type: 'died', killer}]};
}
