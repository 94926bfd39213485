import {expect, test} from 'vitest';
import {cellAt, cellsAround, cellsOf, eightAround, pointOf} from '../../source/board/grid.js';
import {randomFrom} from '../../source/board/random.js';
import {allCombinations} from '../../source/board/rules/combine.js';
import {allRules} from '../../source/board/rules/list.js';
import {largestRoomSide} from '../../source/board/rules/room.js';
import {playDelve, ruleset} from '../../source/modes/delve/rules/index.js';
import {delveSeen} from '../../source/modes/delve/state/sight.js';
import {dungeon} from '../../source/modes/dungeon/rules/content.js';
import {roomSight} from '../../source/modes/dungeon/views/sight.js';
import {playOfRoom} from '../../source/modes/rooms/state/starting.js';
import {deciphered, probed, withTotal} from '../../source/room/gifts.js';
import {enterRoom, sightIn} from '../../source/room/play.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {fullSlots, playing, runIn, soundMove} from '../delve-play/scenes.js';
import {orderOf} from '../ruled/orders.js';
import {testApp} from '../support/app.js';
import {inKind} from '../support/scenes.js';
import {linesPage, missingFrom, screenPage, tellsRule} from './facts.js';

/** The smallest; the smallest with tall buttons, and with a panel; the usual; and one that no board scrolls in. */
const sizes = [
	[40, 20],
	[40, 22],
	[72, 20],
	[80, 24],
	[100, 30],
];
const largest = {width: largestRoomSide, height: largestRoomSide};

/** Each rule alone, and in the company that takes the most words. */
const wordiest = allCombinations().sort((a, b) => b.join().length - a.join().length);
const ruleSets = [
	...new Set(allRules.flatMap(({id}) => [id, wordiest.find(ids => ids.includes(id)).join('+')])),
	'cipher+totals',
];

/** With one of each thing that an ability or a relic can tell. */
function gifted(play) {
	const {tiles, shown, open, fog} = play.room;
	const hidden = kind => cellsOf(play.room).find(cell => tiles[cell] === kind && !open.includes(cell));
	const unseen = cellsOf(play.room).find(cell => shown[cell] !== null && !sightIn(play).shown.includes(shown[cell]));
	const told = [open.find(cell => !fog.includes(cell)), ...(sightIn(play).rules.includes('cipher') ? [unseen] : [])];
	const marked = probed(play, [hidden('*'), hidden('.')]);
	return told.reduce(deciphered, withTotal(withTotal(marked, 'rows', 1), 'columns', 1));
}

/** In line mode and at each size; then under a long message, which may cover things. */
async function expectAllShown(enter, floor, missing) {
	for (const [columns, rows] of sizes) {
		const app = testApp({columns, rows, depth: 0});
		enter(app);
		const pages = [await screenPage(app, floor)];
		if (columns === 40 && rows === 20) pages.push(linesPage(app, floor));
		app.do({type: 'notice', text: 'Much news. '.repeat(12)});
		pages.push(await screenPage(app, floor));
		for (const page of pages) expect(missing(page), page.text).toEqual([]);
	}
}

/** All that a proof can use, and all that the choice of one depends on. */
function expectDuelShown(run) {
	const {hearts, fight} = delveSeen(run);
	const {board, health, intent, leaps, zone} = fight;
	const missing = page => {
		const says = pattern => new RegExp(pattern).test(page.words);
		const isMarked = ({kind, cells}, sign) =>
			cells.every(
				cell =>
					(kind !== 'clue' && board.tiles[cell].state !== 'hidden') ||
					sign.test(page.at(...pointOf(board, cell))) ||
					page.at(...pointOf(board, cell)).includes('@'),
			);
		const isPrinted = says('Leaps on the board');
		const facts = [
			[says(` ${health}\\b`), 'the health'],
			[says(`${intent.brief}\\b`), 'the intent'],
			[
				fight.phase === fight.phases || intent.movesLeft > 1 || says("in 1\\b.*An empty bar won't stop it"),
				'that an empty bar stops nothing',
			],
			[
				says(`Leaps( on the board:)? ${leaps.join(' ')}`) ||
					says(`Leaps ${[...new Set(leaps)].map(each => `${each}( ${each})*…?`).join(' ')}`),
				'the leaps',
			],
			[says(`♥{${hearts}}|Hearts ${hearts}`), 'the hearts'],
			[
				!zone ||
					(isPrinted
						? page.words.includes(zone.text)
						: isMarked(zone, /[x*/{-]/) || (isMarked(zone, /[x*/{!-]/) && page.words.includes(zone.brief))),
				'the zone',
			],
			[
				!intent.parry ||
					intent.movesLeft > 1 ||
					(isPrinted || intent.parry.kind === 'length'
						? [intent.parry.text, intent.parry.brief].some(words => page.words.includes(words))
						: isMarked(intent.parry, /[!{]/)),
				'the parry',
			],
		];
		return [
			...missingFrom(page, [{sight: board.sight, corner: [0, 0]}]),
			...facts.flatMap(([isShown, name]) => (isShown ? [] : name)),
		];
	};
	return expectAllShown(app => playing(app, run), board, missing);
}

/** A room of the solver of sums, which is given a field's neighbours, its open clues, its totals and its counts. */
function missingFromSums(page, {room: {board}}, lair, rule = 'Clues add') {
	const {field, cover} = board;
	const middle = cellAt(largest, 4, 4);
	const cellsOfReach = cells => String(cells.toSorted());
	const read = cellsOfReach(cellsAround(largest, middle, field.neighbours));
	const reach = allRules.find(({around}) => around && cellsOfReach(around(largest, middle)) === read);
	const isUsual = read === cellsOfReach(cellsAround(largest, middle, eightAround));
	const weightOf = cell => Number(field.tiles[cell].replace('*', '1')) || 0;
	const sumOf = cells => cells.reduce((sum, cell) => sum + weightOf(cell), 0);
	const lineOf = (axis, index) => sumOf(cellsOf(field).filter(cell => pointOf(field, cell)[axis] === index));
	const says = pattern => new RegExp(pattern).test(page.words);
	// Only the dungeon has rooms larger than a phone. Their tiles are checked where they fit.
	const scrolls =
		Math.max(field.width, field.height) > largestRoomSide && page.text.indexOf('\n') < 100 && /▼|▶/.test(page.text);
	const facts = [
		[says(rule), 'the rule'],
		[isUsual || (reach && tellsRule(page, reach, true)), 'the reach'],
		lair
			? [says(`Strength ${lair.strength}`), 'the strength']
			: [says(`Traps ${sumOf(cellsOf(field))}\\b`), 'the count'],
		...(lair?.monsters ?? []).map(({letter, level, living, name, isGuardian}) => [
			says(
				`${letter}=?${level}( [\\w ]+)? x${living}\\b|${isGuardian ? `the ${name}` : `${living} [\\w ]+`} of level ${level}`,
			),
			`the count of level ${level}`,
		]),
		...(scrolls ? [] : cellsOf(field)).flatMap(cell => {
			const [x, y] = pointOf(field, cell);
			const clue =
				cover[cell] === 'o' && !field.fog?.includes(cell) && sumOf(cellsAround(field, cell, field.neighbours));
			return [
				[!clue || page.at(x, y).includes(clue), `the clue at ${x},${y}`],
				[!field.totals || page.at(field.width, y).includes(lineOf(1, y)), `the total of row ${y}`],
				[!field.totals || page.at(x, field.height).includes(lineOf(0, x)), `the total of column ${x}`],
			];
		}),
	];
	return facts.flatMap(([isShown, name]) => (isShown ? [] : name));
}

test('any two gists fit on a row of the smallest screen', () => {
	for (const {gist} of allRules) expect(gist.length, gist).toBeLessThanOrEqual(18);
});

test.each(ruleSets)('the largest room of %s shows every fact, alone and in a delve', async ids => {
	const rules = ids.split('+');
	const order = {rules, grade: 1, size: largest, steps: 0};
	const play = gifted(enterRoom(dealRoom(orderOf(order), randomFrom(ids)).room));
	const game = {id: 'facts', seed: 'facts', grade: 1, play, elapsed: 0, log: '', practice: false};
	await expectAllShown(
		app => app.do({type: 'replace', id: '', play: playOfRoom(game)}),
		largest,
		page => missingFrom(page, [{sight: sightIn(play), corner: [0, 0]}]),
	);
	// The last rank has the largest boards.
	await expectDuelShown(runIn('ghoul', fullSlots, {rules, rank: ruleset.ranks.length}));
});

test.each([...ruleset.foes, ...ruleset.guardians])(
	'$name shows every fact, up to its first act',
	async ({id, rule = 'plain'}) => {
		let run = runIn(id, fullSlots, {rules: [rule], health: 9000});
		for (let moves = delveSeen(run).fight.intent.movesLeft; moves > 1; moves--) {
			const next = playDelve(run, soundMove(run, true)).run;
			if (delveSeen(next).fight.leaps.length > 0) run = next;
		}
		await expectDuelShown(run);
	},
);

test.each(dungeon.kinds.map(({id}) => id))('a %s of the dungeon shows every fact', async id => {
	const {run} = inKind(testApp(), id).play;
	const {kind, lair} = roomSight(run);
	const missing = page => missingFromSums(page, run, lair, lair ? undefined : kind.rule);
	await expectAllShown(app => inKind(app, id), run.room.board.field, missing);
});
