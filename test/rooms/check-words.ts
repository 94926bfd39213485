import {cellName, parseCell} from '../../source/board/coordinates.js';
import {randomFrom} from '../../source/board/random.js';
import {fullProof} from '../../source/room/explain/explain.js';
import {hintIn} from '../../source/room/hint.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom} from '../../source/room/play.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {orderOf} from '../ruled/orders.js';

const garbled = /undefined|NaN|Infinity|[^ -~]| {2}| [,.]|\.\.|Leap|Deep leap|Lucky guess/;

/** The tiles that a text calls safe or traps, and that are not. */
function falseClaims(room, text: string): string[] {
	const claims = text.matchAll(/((?:[A-I]\d(?:, | and )?)+) (?:is|are) (safe|a trap|traps)/g);
	return [...claims].flatMap(([, names, what]) =>
		names.match(/[A-I]\d/g).filter(name => (room.tiles[parseCell(room, name)] === '.') !== (what === 'safe')),
	);
}

/** Clears a room by its hints, and reads each: it must be well formed, say only what is so, and reach its tile. */
export function checkWords(rules: string[], order, seed: string) {
	let play = enterRoom(dealRoom(orderOf({rules, ...order}), randomFrom('words', seed)).room);
	const {room} = play;
	const faults: string[] = [];
	const proofs = [];
	while (play.status === 'playing') {
		const {cell, text, reason} = hintIn(play, 0, 2);
		const lines = fullProof(reason);
		const stated = lines.filter(line => line.depth === 0 && !line.text.startsWith('Suppose')).map(line => line.text);
		const wrong = [
			...[hintIn(play, 0, 1).text, text, ...lines.map(line => line.text)].filter(each => garbled.test(each)),
			...[text, ...stated].filter(each => falseClaims(room, each).length > 0),
			...[text, stated.at(-1)].filter(each => !each.includes(cellName(room, cell))),
		];
		faults.push(...wrong.map(each => `${rules.join('+')}, seed ${seed}: ${each}`));
		if (reason.proof.grade !== 'plain') proofs.push(lines);
		({play} = playRoom(play, {type: 'dig', cell}));
		if (reason.proof.grade === 'plain') ({play} = playRoom(play, {type: 'tidy'}));
	}
	return {faults, proofs};
}
