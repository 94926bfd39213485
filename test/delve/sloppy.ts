import {pick, sample} from '../../source/board/random.js';
import {delveSightOf, heroes, pacts, relics, runMoveOf} from '../../source/modes/delve/rules/index.js';
import {puzzles} from '../../source/modes/delve/rules/model/state.js';
import {delveStart} from '../../source/modes/delve/rules/start.js';
import {startRun} from '../../source/run/runs.js';
import {act} from './player.js';

const ids = things => things.map(({id}) => id);

/** Any hero, rank, pacts and relics, on any of the first floors. */
export function anyRun(seed, random, floorSize = 2 + random.below(3)) {
	const hero = pick(random, heroes).id;
	const start = delveStart({
		seed,
		hero,
		floorSize,
		rank: random.below(11),
		pacts: ids(sample(random, pacts, random.below(4))),
	});
	return startRun({...start, depth: 1 + random.below(6), held: [...start.held, ...ids(sample(random, relics, 4))]});
}

/** A move of any kind, sensible or not. A blind dig is rare, since it tends to end the run. */
export function sloppyMove(run, random) {
	const {room, wares, offers, sales} = delveSightOf(run);
	const cell = random.below(room.tiles.length + 2) - 1;
	const slot = random.below(6);
	const choices = [...wares, ...offers, ...sales].map(({move}) => act(move.verb, ...move.values, slot));
	if (choices.length > 0 && random.below(2) === 0) return pick(random, choices);
	if (random.below(60) === 0) return {type: pick(random, ['dig', 'chord']), cell};
	return pick(random, [
		...['flag', 'flag-around', 'pencil', 'safe?', 'suspect', 'hint', 'tidy', 'wipe'].map(type =>
			runMoveOf({type, cell}),
		),
		runMoveOf({type: 'note', letter: random.below(10), number: random.below(10)}),
		{type: 'use', slot: random.below(3), target: {cell, line: pick(random, ['row', 'column'])}},
		{type: 'go', room: random.below(run.exploration.length + 1)},
		pick(random, room.doors).move,
		{type: 'descend', way: random.below(3)},
		act(pick(random, ['buy', 'sell', 'take', 'pass', 'nonsense']), random.below(9) - 1),
	]);
}

/** The same run, with what lies under its hidden tiles shuffled. Its sight must not change. */
export function scrambled(run, random) {
	const shuffle = (tiles, isHidden) => {
		const places = [...tiles].flatMap((tile, cell) => (tile !== '#' && isHidden(cell) ? cell : []));
		const moved = sample(random, places);
		return [...tiles].map((tile, cell) => (places.includes(cell) ? tiles[moved[places.indexOf(cell)]] : tile)).join('');
	};
	const all = puzzles.of(run.room).map(({corner, play}) => {
		const isHidden = cell => play.cover[cell] !== 'o' && ![...play.certain.safe, ...play.certain.traps].includes(cell);
		const shown = play.room.shown.map((number, cell) => (play.cover[cell] === 'o' ? number : 7));
		// Totals are on show, and would tell a shuffle.
		const isTotalled = play.room.rules.includes('totals') || play.given.rows.length + play.given.columns.length > 0;
		const tiles = isTotalled ? play.room.tiles : shuffle(play.room.tiles, isHidden);
		return {corner, play: play.status === 'playing' ? {...play, room: {...play.room, tiles, shown}} : play};
	});
	return all.length > 0 ? {...run, room: puzzles.set(run.room, all)} : run;
}
