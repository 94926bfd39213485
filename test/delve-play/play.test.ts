import {describe, expect, test} from 'vitest';
import {resultOf} from '../../source/app/jobs/inline-runner.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';
import {boardsAhead, delveSightOf, playDelve, ruleset} from '../../source/modes/delve/rules/index.js';
import {screenPage} from '../screens/facts.js';
import {
	atAmulet,
	atStairs,
	bitten,
	blowsIn,
	dig,
	digTrap,
	firstRun,
	fullSlots,
	hiddenTiles,
	inRoom,
	inShop,
	isWon,
	pick,
	playing,
	playSoundly,
	runIn,
	sightIn,
	soundMove,
	speechIn,
	testApp,
	tileName,
	won,
} from './scenes.js';

const viewOf = app => playPresenterOf(app.state).view();
const boardOf = app => playPresenterOf(app.state).board();
const withRole = (app, role) => cellsOf(boardOf(app)).filter(cell => boardOf(app).tileAt(cell).roles.includes(role));
const at = (app, cell) => {
	const [x, y] = pointOf(boardOf(app), cell);
	return app.do({type: 'select', x, y});
};
const strike = app => dig(app, blowsIn(app.play.run)[0].cell);

describe('starting', () => {
	test('a newcomer is led to the Squire, and can choose all else by taps', () => {
		const app = testApp({settings: {pointer: 'touch'}, asksFirst: true}).do({type: 'start-delve'});
		expect(app.dialog.entries[app.dialog.first].label).toBe('Squire');
		expect(pick(app, 'Witch').dialog.entries.map(({label}) => label)).toEqual(['START', 'OPTIONS', 'BACK']);
		for (const label of ['OPTIONS', 'RANK', 'Rank 3', 'DONE', 'PACTS', 'Toil', 'Mist', 'Mist', 'DONE'])
			pick(app, label);
		for (const label of ['FLOOR', 'SMALLER', 'DONE', 'SEED', '4', '2', 'DONE', 'START']) pick(app, label);
		expect(app.play.run).toMatchObject({
			seed: '42',
			floorSize: 3,
			hero: 'witch',
			rank: 3,
			pacts: ['toil'],
			isPractice: true,
		});
	});

	test('a typed seed leads back to the plan', () => {
		const planning = testApp({settings: {pointer: 'touch'}}).do({
			type: 'plan-delve',
			step: 'options',
			wish: {hero: 'monk'},
		});
		const app = pick(pick(planning, 'SEED'), 'TYPE').type('Fir');
		expect([app.dialog.title, app.state.seed]).toEqual(['Monk', 'Fir']);
	});

	test('the living delve is continued beside the dungeon, unless another is asked for', () => {
		const app = playing(testApp(), firstRun()).do({type: 'start-run'}, {type: 'start-delve'});
		expect([app.play.run.id, app.state.shelf.length]).toEqual([firstRun().id, 2]);
		expect(app.do({type: 'start-delve', wish: {hero: 'monk'}}).dialog.title).toBe('Abandon your delve?');
	});

	test('an unknown pact is refused with the choices', () => {
		expect(testApp().do({type: 'start-delve', wish: {pacts: ['x']}}).said).toMatch(/no pact "x"; choose mist/);
	});

	test('a first fight has five buttons, and one tip at a time', () => {
		const app = playing(testApp({columns: 140, rows: 40}), firstRun());
		expect(viewOf(app).buttons.map(({label}) => label)).toEqual(['REVEAL', 'FLAG', 'HINT', 'MORE', 'MENU']);
		expect(viewOf(app).gauges.map(({label}) => label)).toEqual(['Traps', 'Hearts', 'Gold']);
		expect(speechIn(app)).toMatch(/^Reveal a tile.* There are 2 leaps to find, of 2 clues: see "Leaps"\. \^ is a trap/);
		expect(speechIn(dig(app, blowsIn(app.play.run).at(-1).cell))).toMatch(
			/strikes for.*The easy tiles open by themselves/,
		);
	});

	test('the seed of a ranked run is kept until it ends, and names the pacts that it began with', () => {
		const app = testApp()
			.do({type: 'start-delve', wish: {hero: 'monk', pacts: ['toil']}})
			.type('seed');
		expect(app.heard.copies).toEqual([]);
		expect(app.do({type: 'abandon'}).type('seed').heard.copies[0]).toMatch(/--hero monk --pact toil$/);
	});
});

describe('in a fight', () => {
	test('a blow tells its sum before its proof, lights its clues, and leaves its ripple lit', () => {
		const app = inRoom(testApp(), 'hall', ['rogue'], {health: 900});
		const [{cell, leap, damage}] = blowsIn(app.play.run);
		at(app, cell).press('space');
		expect(app.state.messages[0].text).toContain(`strikes for ${damage}`);
		expect(viewOf(app).fight.health).toBe(900 - damage);
		expect(withRole(app, 'fact')).toEqual(leap.facts.flatMap(fact => fact.cell ?? []).sort((a, b) => a - b));
		expect(withRole(app.wait(9000).press('left'), 'fresh')).toEqual(
			expect.arrayContaining([...leap.safe, ...leap.traps]),
		);
	});

	test('a proof is read on the board as it was, where nothing can be dug', () => {
		const app = inRoom(testApp(), 'hall', ['rogue'], {health: 900});
		const {covers} = boardOf(app);
		const {run} = strike(app).play;
		expect(at(app, hiddenTiles(run, '*')[0]).press('w').said).toMatch(/^1\/\d/);
		expect(boardOf(app).covers).toBe(covers);
		expect(app.press('space').play.run).toBe(run);
		expect(boardOf(app).covers).not.toBe(covers);
	});

	test('the cursor shows what would multiply a blow, the same on a trap as on a safe tile', () => {
		const app = inRoom(testApp(), 'ghoul');
		const weak = withRole(app, 'weak');
		const words = cell =>
			boardOf(at(app, cell))
				.here.words.map(({text}) => text)
				.join('');
		const hidden = [...hiddenTiles(app.play.run, '*'), ...hiddenTiles(app.play.run, '.')];
		expect(weak.toSorted()).toEqual(hidden.filter(cell => sightIn(app).fight.zone.cells.includes(cell)).sort());
		for (const cell of hidden) expect(words(cell).includes('x2')).toBe(weak.includes(cell));
	});

	test('a hint stays lit through a relaunch of the screen, and a second makes the move', () => {
		const app = inRoom(testApp(), 'hall', ['rogue'], {health: 900}).press('i');
		const lit = withRole(app, 'fact');
		expect(lit.length).toBeGreaterThan(1);
		expect(withRole(playing(testApp(), app.play.run), 'fact')).toEqual(lit);
		expect(app.press('i').said).toMatch(/safe.*WHY has the steps/);
		expect(sightIn(app).fight).toMatchObject({health: 900, moves: 1});
	});

	test('a typed flag on a clue suspects it, as the key does', () => {
		const app = inRoom(testApp(), 'mimic', ['rogue'], {rules: ['mimic']});
		const cell = sightIn(app).fight.board.tiles.findIndex(
			({shown, isTrusted, falseClue}) => shown !== undefined && !isTrusted && !falseClue,
		);
		expect(sightIn(app.do({type: 'move', move: {type: 'flag', cell}})).fight.board.tiles[cell].falseClue).toBe(
			'suspected',
		);
	});

	test('the setting leaves the plain digs to the player, and can be changed in the middle of a fight', () => {
		const app = inRoom(testApp({settings: {plainDigs: true}}), 'hall', ['rogue'], {health: 900});
		playSoundly(app, run => delveSightOf(run).fight.hasPlainMoves, true);
		const {moves} = sightIn(app).fight;
		expect(viewOf(app).buttons.map(({label}) => label)).toContain('TIDY');
		app.do({type: 'set', patch: {plainDigs: false}});
		expect(sightIn(app).fight).toMatchObject({hasPlainMoves: false, moves});
	});

	test('an ability is aimed, shows its reach, and takes no move', () => {
		const app = inRoom(testApp(), 'hall', ['squire']);
		at(
			app,
			hiddenTiles(app.play.run, '*').find(cell => cell > 7 && cell < 41 && cell % 7 > 0 && cell % 7 < 6),
		).press('1');
		expect(withRole(app, 'aimed')).toHaveLength(5);
		expect(sightIn(app.press('enter'))).toMatchObject({hearts: 5, fight: {moves: 0}, powers: [{usesLeft: 2}]});
	});

	test("the Hydra's heads are faced in turn, and the others' bites stay in sight", () => {
		const app = inRoom(testApp(), 'hydra');
		expect([1, 2, 3].map(() => sightIn(app.press('v')).fight.facing)).toEqual([1, 2, 0]);
		expect(viewOf(app).fight.facts.filter(({text}) => text.startsWith('Head'))).toHaveLength(2);
	});

	test('another head can be faced by taps while WHY has the place of HEAD', () => {
		const app = inRoom(testApp(), 'hydra', ['rogue'], {health: 900}).press('i i');
		expect(viewOf(app).buttons.map(({label}) => label)).toEqual(expect.arrayContaining(['WHY', 'HEAD']));
		expect(app.do({type: 'more'}).dialog.entries.map(({label}) => label)).toContain('HEAD');
	});

	test('a slain head is said to have fallen, and the others stay in sight', () => {
		const app = playSoundly(
			inRoom(testApp(), 'hydra', ['rogue'], {health: 1}),
			run => delveSightOf(run).fight.isWaiting,
		);
		expect(viewOf(app).fight.facts.map(({text}) => text)).toEqual([
			'This head has fallen.',
			'Head 2: 1, bites in 1',
			'Head 3: 1, bites in 2',
		]);
	});

	test.each([
		[80, 24],
		[54, 28],
		[40, 20],
	])('a kill shows its gold and its shard at %ix%i', async (columns, rows) => {
		const app = playSoundly(inRoom(testApp({columns, rows, depth: 0}), 'serpent', ['rogue'], {health: 1}), isWon);
		const {words} = await screenPage(app.wait(3000), sightIn(app).fight.board);
		expect(words).toContain(`The Serpent falls: ${app.play.run.tally.earned} gold. Unbitten: crown shard 1 of 5.`);
	});

	test("a guardian's finished board stays until Enter, and an Enter too many digs nothing", () => {
		const app = playSoundly(
			inRoom(testApp(), 'serpent', ['rogue'], {health: 10}),
			run => delveSightOf(run).fight.isWaiting,
		);
		expect(sightIn(app.wait(9000)).fight.phase).toBe(1);
		expect(sightIn(app.press('enter enter')).fight).toMatchObject({phase: 2, health: 10});
	});
});

describe('between fights', () => {
	test('a new rule is shown with its example once, and the run goes on after its lesson', () => {
		const cleared = playing(testApp(), won(firstRun())).type('pass').play.run;
		const {move} = delveSightOf(cleared).choices.find(({behind}) => behind?.card?.newRules.length > 0);
		const app = playing(testApp(), cleared).do({type: 'press', action: move});
		const {run} = app.play;
		expect(app.screen).toBe('new-rule');
		app.press('T');
		expect(app.play.kind).toBe('path');
		app.do({type: 'continue', id: app.play.from});
		expect(app.play.run).toEqual(run);
		expect(playing(testApp({settings: app.state.settings}), cleared).do(move).screen).toBe('play');
	});

	test('the boards behind the doors are dealt while the player thinks, and no key waits for them', () => {
		const asked = [];
		const runner = {start: (_, job, answer) => asked.push({job, answer}), cancel() {}};
		const app = playing(testApp({runner}), firstRun({seed: 'ahead'}));
		expect(strike(app).play.revision).toBe(2);
		for (const {job, answer} of asked) answer(resultOf(job));
		expect(asked.map(({job}) => job.input)).toEqual(expect.arrayContaining(boardsAhead(app.play.run)));
	});

	test('work ahead that is refused is not asked for again', () => {
		const asked = [];
		const runner = {start: (_, {name}, answer) => asked.push(() => answer({name, refusal: 'No.'})), cancel() {}};
		playing(testApp({runner}), firstRun({seed: 'refused'}));
		for (let index = 0; index < 20; index++) asked[index]?.();
		expect(asked.length).toBeGreaterThan(1);
		expect(asked.length).toBeLessThan(7);
	});

	test('a shop opens on the way out, and a ware that is too dear says what it does', () => {
		const app = inShop(testApp(), 0).press('g');
		const [first] = app.dialog.entries;
		expect(app.dialog.entries[app.dialog.first].label).toBe('DOORS');
		expect(first.detail).toBe(ruleset.relics.find(({name}) => name === first.label).text);
		expect(first.card).toMatchObject({price: expect.stringMatching(/^\d+ gold$/), priceTone: 'red'});
		expect(app.press('1').play.run.relics).toEqual([]);
	});

	test('with full slots, a relic is bought only once another is named', () => {
		const app = inShop(testApp(), 99, fullSlots).press('g 1');
		expect([app.dialog.title.slice(0, 7), app.play.run.gold]).toEqual(['Give up', 99]);
		expect(app.press('2').play.run.relics.map(({id}) => id)).not.toContain(fullSlots[2]);
	});

	test('a door is walked through, and the stairs ask which way', () => {
		const app = playing(testApp({settings: {rulesMet: []}}), won(firstRun()))
			.type('pass')
			.press('escape');
		const {side, move} = sightIn(app).choices.find(choice => choice.side);
		at(app, 12).press(Array(3).fill({N: 'up', S: 'down', W: 'left', E: 'right'}[side]).join(' '));
		expect(app.play.run.floor.at).toBe(move.room);
		expect(atStairs(testApp(), 0).press('2').play.run.depth).toBe(2);
	});

	test('the stairs never stand on a trap', () => {
		const underfoot = ['plain', 'knight', 'cross', 'heavy', 'apart', 'pairs', 'crowded', 'liar'].map(rule => {
			const app = playing(testApp(), won(runIn('serpent', ['rogue'], {health: 10, rules: [rule]}))).type('take 1');
			const {tiles} = app.play.run.fight.heads[0].play.room;
			return withRole(app.press('escape'), 'stairs').map(cell => tiles[cell]);
		});
		expect(underfoot.flat()).toEqual(Array(8).fill('.'));
	});
});

describe('afterwards', () => {
	test('a death shows each missed blow on its own board, and then the summary', () => {
		const app = bitten(testApp());
		const {missed} = app.play.run.fight;
		expect(missed.length).toBeGreaterThan(0);
		for (const {cell} of missed) {
			expect(withRole(app.press('enter'), 'shown-safe')).toEqual([cell]);
			expect(boardOf(app).tileAt(cell).state).toBe('hidden');
			expect(speechIn(app)).toContain(`${tileName(app.play.run, cell)} would have`);
		}
		expect(app.press('enter').screen).toBe('summary');
	});

	test('a victory waits for a key, so that the last blow is seen; and retiring is a win', () => {
		const app = atAmulet(testApp(), 4);
		expect(app.dialog).toBeUndefined();
		expect(app.press('enter').dialog.text[0].text).toMatch(/^The crown is yours/);
		expect(pick(app, 'RETIRE').screen).toBe('summary');
		expect(playPresenterOf(app.state).telling().ending).toEqual(['You win.']);
	});

	test('a replay holds the foe, blow by blow', () => {
		const app = playSoundly(playing(testApp(), runIn('ghoul')), isWon).do({type: 'abandon'}, {type: 'watch'});
		const viewer = app.state.stack.at(-1);
		expect([0, viewer.times.length].map(step => viewer.frameAt(step).fight)).toMatchObject([
			{name: 'Ghoul', health: 100},
			{health: 0, hasFallen: true},
		]);
	});

	test("a daily's second try is practice", () => {
		const app = digTrap(testApp().do({type: 'start-daily', mode: 'delve'})).press('y');
		expect(app.heard.copies).toEqual([app.state.records.dailyDelve.result]);
		expect(sightIn(app.do({type: 'start-daily', mode: 'delve'})).isPractice).toBe(true);
	});
});

test.each(['a', 'b', 'c', 'd'])(
	'from the seed %s, the lit door leads to the guardian, and every mark is named',
	seed => {
		let run = firstRun({seed, hero: 'squire'});
		while (delveSightOf(run).room !== 'den') {
			const app = playing(testApp(), run);
			const {fight, choices} = sightIn(app);
			if (choices.some(({type, obstacle}) => type === 'door' && !obstacle)) {
				const {entries, first, text} = app.do({type: 'doors'}).dialog;
				expect(text[0].text).toContain(entries[first].label);
				expect(entries.filter(({card}) => card).every(({key}, at) => key === String(at + 1))).toBe(true);
				run = app.press(entries[first].key).play.run;
				continue;
			}
			if (fight && !fight.isWon && !fight.isWaiting) {
				const {tileAt} = boardOf(app);
				const roles = fight.board.tiles.flatMap((_, cell) => tileAt(cell).roles);
				const words = viewOf(app)
					.fight.facts.map(({text}) => text)
					.join();
				expect([words.includes('(!)'), words.includes('(+)')]).toEqual([
					roles.includes('parry'),
					roles.includes('upcoming'),
				]);
			}
			run = playDelve(run, soundMove(run)).run;
		}
		expect(run.tally.fights).toBeLessThanOrEqual(4);
	},
);

test("the scarab's shell is spoken of only until it is cracked", () => {
	const sightAfter = length => {
		const run = runIn('scarab');
		return delveSightOf({...run, fight: {...run.fight, blows: [{length, damage: 5, part: 0}]}}).fight;
	};
	expect(sightAfter(2).trait).toContain('shell');
	expect(sightAfter(3)).toMatchObject({trait: '', brief: ''});
});
