import {parseCell} from '../../source/board/coordinates.js';
import {cellsAround, eightAround} from '../../source/board/grid.js';
import {cardAt} from '../../source/modes/delve/rules/cards.js';
import {startFight} from '../../source/modes/delve/rules/fight.js';
import {
	delveSightOf,
	foresee,
	messagesOf,
	playDelve,
	ruleset,
	startDelve,
} from '../../source/modes/delve/rules/index.js';
import {threshold} from '../../source/modes/delve/rules/start.js';

const size = {width: 6, height: 6};
const tiles = ['.*..*.', '..*...', '..*.*.', '*.....', '..*...', '*.....'].join('');
export const at = (name: string) => parseCell(size, name);

/**
 * Every fight of these tests is on this board.
 *
 *       A B C D E F     At first: D3 by E4 and F4; C4 by D5 and D6; F3 or C6 by D4, E4 and D5, with the trap at C3.
 *     1 . . . . . .     After D3 and C4: D1 or D2 by E2 and F2; A3 by B4 and B5, with the trap at A6; A5 by B4, B5 and
 *     2 . . . . . 2     B6, with the traps at A4 and A6; A2 or B2 by six clues.
 *     3 . . . . . .     D3, C4, D1, A3 and C1 clear it, by two clues each; so do D3, C4, A3 and F1.
 *     4 . . . 3 1 1
 *     5 . . . 1 0 0
 *     6 . . . 1 0 0
 */
const open = 'F2 D4 E4 F4 D5 E5 F5 D6 E6 F6'.split(' ').map(at);
const shown = [...tiles].map((tile, cell) =>
	tile === '*' ? null : cellsAround(size, cell, eightAround).filter(other => tiles[other] === '*').length,
);
export const board = {...size, rules: ['plain'], tiles, shown, fog: [], lights: open, open};

const act = (kind: string, wait: number, amount = 1, parry = undefined) => ({kind, wait, amount, parry});
export const dummy = (...acts) => ({
	trait: {text: 'None.', brief: ''},
	health: 1,
	acts: acts.length > 0 ? acts.map(each => act(...each)) : [act('bite', 99)],
});

/** The game's rules on that board, with a hero who adds nothing. */
export const plainRules = {
	...ruleset,
	numbers: {...ruleset.numbers, grace: 0, opening: Number.POSITIVE_INFINITY},
	deal: ({order}) => ({...board, rules: order.rules.includes('fog') ? ['fog'] : ['plain']}),
	heroes: [
		{id: 'nobody', name: 'Nobody', text: '', powerText: '', power: {id: 'nothing', name: 'Nothing', uses: 0}},
		...ruleset.heroes,
	],
};

/** A run that is played in place. A move is a tile to dig, a move's type, or a whole move. */
export class Player {
	turn;
	constructor(
		public run,
		public rules = plainRules,
	) {}

	attempt(move) {
		const typed = /^[A-F]\d$/.test(move)
			? {type: 'dig', cell: at(move)}
			: typeof move === 'string'
				? {type: move}
				: move;
		this.turn = playDelve(this.run, typed, this.rules);
		this.run = this.turn.run;
		return this.turn.refusal;
	}

	play(...moves) {
		for (const move of moves) if (this.attempt(move)) throw new Error(this.turn.refusal);
		return this;
	}

	/** The damage of each of these digs. */
	blows(...moves) {
		return moves.map(move => this.play(move).event('blow')?.damage);
	}

	use(id: string, name?: string) {
		return this.play({type: 'use', id, cell: name && at(name)});
	}

	event(type: string) {
		return this.turn.events.find(event => event.type === type);
	}

	get types() {
		return this.turn.events.map(({type}) => type).filter(type => type !== 'rippled');
	}

	get messages() {
		return messagesOf(this.turn, undefined, this.rules);
	}

	get sight() {
		return delveSightOf(this.run, this.rules);
	}

	get fight() {
		return this.sight.fight;
	}

	choices(type: string) {
		return this.sight.choices.filter(choice => choice.type === type);
	}

	/** Fells the foe of this room, a part a blow, and passes on its relic unless told to leave that. */
	win(isPassing = true) {
		while (!this.fight.isWon) {
			if (this.fight.isWaiting) this.play('onward');
			for (const head of this.run.fight.heads) Object.assign(head, {health: Math.min(head.health, 1), mark: undefined});
			this.play(['F3', 'A5', 'F1'].find(name => this.fight.stance.board.tiles[at(name)] === '.'));
		}
		while (isPassing && this.run.picks > 0) this.play('pass');
		return this;
	}

	/** Goes to the next room on the way to the den, or down the stairs. */
	advance() {
		const doors = this.choices('door').filter(({move}) => !this.run.floor.visited.includes(move.room));
		const [next] = [...this.choices('stairs'), ...doors.sort((a, b) => a.behind.fightsToDen - b.behind.fightsToDen)];
		return this.play(next.move);
	}

	/** Wins and advances until this holds. */
	until(isThere: (sight) => boolean) {
		while (!isThere(this.sight)) (this.run.fight ? this.win() : this).advance();
		return this;
	}
}

export const started = (options = {}, rules = plainRules) =>
	new Player(startDelve({seed: 'a', ...options}, rules), rules);

/** A fight against a foe of the game, or a made-up one with these parts. Relics are ids, or [id, count]. */
export function arena({foe = 'dummy', parts = [dummy()], health = 1000, relics = [], card, run, ...options} = {}) {
	const rules = {...plainRules, foes: [...ruleset.foes, {id: 'dummy', name: 'Dummy', parts}], ...options.rules};
	const scene = threshold(rules, {seed: 'a', ...options});
	const held = relics.map(each => (Array.isArray(each) ? {id: each[0], count: each[1]} : {id: each, count: 0}));
	Object.assign(scene.run, {relics: held, ...run});
	const {at: room} = scene.run.floor;
	scene.run.floor.visited = [room];
	const own = [...rules.foes, ...rules.guardians]
		.find(({id}) => id === foe)
		.parts.map(() => ({rules: ['plain'], health}));
	startFight(scene, {...cardAt(scene, room), foe, parts: own, hasRelic: false, order: 'usual', ...card});
	return new Player(scene.run, rules);
}

const places = ['D4', 'E4', 'F4', 'D5', 'D6', 'F2'];

/** The damage of a made-up blow: by default at C3, by the first so many of `places`, in the stance of a fresh fight. */
export function blowIn(
	player: Player,
	{length = 2, cell = 'C3', clues, other, safe = 1, traps = 0, past = [], ...rest},
) {
	const {last, fresh = [], marked = [], ...stance} = rest;
	const own = player.fight.stance;
	const facts = (clues ?? places.slice(0, length - (other ? 1 : 0))).map(name => ({kind: 'clue', cell: at(name)}));
	const leap = {
		length,
		facts: other ? [...facts, {kind: other}] : facts,
		safe: Array(safe).fill(0),
		traps: Array(traps).fill(0),
	};
	const tiles = [...own.board.tiles].map((tile, index) => (marked.map(at).includes(index) ? '*' : tile)).join('');
	const made = {
		...own,
		board: {...own.board, tiles},
		blows: past.map(each => (typeof each === 'number' ? {length: each, damage: 10, part: 0} : each)),
		struck: [last ?? []].flat().map(name => ({cell: at(name), clues: [at('D4')]})),
		fresh: fresh.map(at),
		mark: undefined,
		...stance,
	};
	return foresee(made, leap, at(cell), player.rules);
}
