import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {ruledHelp, ruledStatus, ruleSentences} from '../../../app/room/views/telling.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {howToUse} from '../../../app/run/views/mode.js';
import {lairLines} from '../../../app/run/views/telling.js';
import {dialogOf} from '../../../app/stack.js';
import {namesOf} from '../../../app/views/cell-names.js';
import {factNames} from '../../../app/views/play/marks.js';
import type {Telling} from '../../../app/views/play/presenter.js';
import {cellName, columnName} from '../../../board/coordinates.js';
import {cellsOf} from '../../../board/grid.js';
import type {Run} from '../../../run/runs.js';
import {sideNames} from '../../../run/sides.js';
import type {RunPlay} from '../../../storage/session.js';
import {listed} from '../../../text/phrases.js';
import type {DelveAbility, DelveRoom, DelveSight} from '../rules/index.js';
import {priceOf} from '../state/goods.js';
import {heroSentences} from '../state/planning.js';
import {abilityText} from '../state/room.js';
import {delveSeen, ruledFloor} from '../state/sight.js';
import {shardLadder} from '../state/trade.js';
import {darkPay, doorsInOrder, glimpseWords, lawOf, torchWarning, wayWords} from '../state/ways.js';
import {delveGauges, extentOf} from './hud.js';
import {summaryLines} from './summary.js';
import {tipFor} from './tips.js';

const help = [
	'choices: all that can be taken, bought or entered here, with what to type.',
	'take 1, pass: a relic. buy 1, sell 1: wares. With full slots, take 1 2 gives up relic 2.',
	'doors, map, legend: the ways on. go north, go B2: take one. descend 1: the stairs.',
	'abilities, probe B3: yours, and how to use one. hint: where to look; again for the move.',
	'build, summary, log: what you hold; the run so far; past messages.',
	'retire ends the run. Afterwards: replay, copy for a line to share, seed, heroes.',
	'In a lair, flag a cell again to note a higher level. & is a rune, and > the stairs.',
	...ruledHelp,
];

export function abilityLine(ability: DelveAbility): string {
	return `${ability.name}: ${abilityText(ability)} ${howToUse(ability)}`;
}

export function doorLines(run: Run): string[] {
	const sight = delveSeen(run);
	return doorsInOrder(sight).map(({side, behind, obstacle}) => {
		const law = behind.isCleared && behind.grade > 0 ? undefined : lawOf(sight, behind);
		const more = [law, obstacle ?? torchWarning(sight, behind)].filter(Boolean);
		return [`go ${sideNames[side]}: ${cellName(run.plan, behind.at)}, ${glimpseWords(behind)}.`, ...more].join(' ');
	});
}

function offerLines({offers, relics}: DelveSight): string[] {
	if (offers.length === 0) return [];
	const slots = relics.map(({name}, slot) => `${slot + 1} ${name}`);
	return [
		...offers.map(({name, text}, index) => `take ${index + 1}: ${name}. ${text}`),
		'pass: take no relic.',
		...(offers[0]?.needsSlot
			? [`Your slots are full. Add the one to give up, as in take 1 2: ${listed(slots, 'or')}.`]
			: []),
	];
}

/** Every choice of this room, each after what to type for it. */
export function choiceLines(run: Run): string[] {
	const sight = delveSeen(run);
	const {wares, sales, ways, hasAmulet} = sight;
	if (run.status !== 'alive') return ['This run is over.'];
	// What forbids every ware is said once.
	const ban =
		wares.length > 1 && wares.every(({obstacle}) => obstacle === wares[0]?.obstacle) ? wares[0]?.obstacle : undefined;
	return [
		...offerLines(sight),
		...(ban === undefined ? [] : [ban]),
		...wares.map((ware, index) =>
			`buy ${index + 1}: ${[ware.name, priceOf(ware)].filter(Boolean).join(', ')}. ${ware.text} ${ban === undefined ? (ware.obstacle ?? '') : ''}`.trim(),
		),
		...sales.map(({name, gold}, slot) => `sell ${slot + 1}: ${name}, for ${gold} gold.`),
		...ways.map((way, index) => `descend ${index + 1}: ${way.biome.name}. ${wayWords(way).replace('\n', ' ')}`),
		...doorLines(run),
		...(hasAmulet ? ['retire: end the run as a victor.'] : []),
	];
}

function titleOf({run, practice}: RunPlay): string {
	const {room, guardian, isPractice} = delveSeen(run);
	const ruled = ruledFloor(room);
	const place = `${run.daily ? 'Daily floor' : 'Floor'} ${run.depth}${practice || isPractice ? ', practice' : ''}, room ${cellName(run.plan, room.at)}`;
	const head = `${place}: ${glimpseWords({...room, isVisited: false})}.`;
	if (room.isCleared) return head;
	const heads = room.boards.map(board => `${extentOf(room, board)}: ${ruleSentences(board).join(' ')}`);
	return [
		`${head} ${room.height} rows by ${room.width} columns.`,
		...(room.type === 'stairs' ? [guardian.text] : []),
		room.goal,
		...(heads.length > 1 ? heads : ruled ? ruleSentences(ruled) : []),
	].join(' ');
}

/** The gauge has only the sum of the boards' counts, and the printed board a margin for the totals of just one. */
function headLines(room: DelveRoom): string[] {
	if (room.boards.length < 2) return [];
	return room.boards.map(board => {
		const [left, top] = board.corner;
		const totals = [
			...board.rowTotals.flatMap((total, y) => (total === null ? [] : `row ${top + y + 1} has ${total}`)),
			...board.columnTotals.flatMap((total, x) =>
				total === null ? [] : `column ${columnName(left + x)} has ${total}`,
			),
		];
		const inAll = totals.length > 0 ? ` In all, ${listed(totals)}.` : '';
		return `Traps left in ${extentOf(room, board)}: ${board.trapsLeft}.${inAll}`;
	});
}

function statusOf(sight: DelveSight): string[] {
	const {room, status} = sight;
	if (room.isCleared || status !== 'alive') return [];
	const ruled = ruledFloor(room);
	const seats = cellsOf(room).flatMap(cell => {
		const {feature} = room.tiles[cell] ?? {};
		return feature === 'chest' || feature === 'guardian' ? `The ${feature} is at ${cellName(room, cell)}.` : [];
	});
	return [
		...(room.isDark ? [`It is dark: this room pays ${darkPay(sight)}.`] : []),
		...(room.lair ? lairLines(room.lair) : []),
		...(ruled ? ruledStatus(ruled) : []),
		...headLines(room),
		...seats,
		...(room.freeRunes.length > 0 ? [`Runes, of which one is free to probe: ${namesOf(room, room.freeRunes)}.`] : []),
	];
}

function onwardOf(state: AppState, run: Run): string[] {
	if (run.status !== 'alive')
		return [...summaryLines(state), 'Type new, heroes, why, replay, copy, seed, menu or quit.'];
	if (dialogOf(state)) return [];
	const sight = delveSeen(run);
	if (sight.room.isCleared) return choiceLines(run).concat(tipFor(state, run, 'lines') ?? []);
	const hero =
		runPlayOf(state).revision === 0
			? [`You are the ${sight.hero.name}. ${heroSentences(sight.hero).join(' ')}`, shardLadder(sight)]
			: [];
	return [...hero, ...offerLines(sight), 'Besides digging: tidy, hint, abilities, doors, map, build.'];
}

export function delveTelling(state: AppState, {ending}: PlayScreen, play: RunPlay): Telling {
	const {run, revision} = play;
	const sight = delveSeen(run);
	const {room, shards} = sight;
	return {
		place: `${run.id} ${run.depth} ${room.at}`,
		// Closing a dialog in a cleared room brings the list of choices back.
		turn: `${revision} ${room.isCleared && dialogOf(state) === undefined}`,
		isCleared: room.isCleared,
		isOver: run.status !== 'alive',
		title: titleOf(play),
		gauges: [
			...delveGauges(sight).map(gauge => (gauge.meaning === 'life' ? {...gauge, most: undefined} : gauge)),
			{label: 'Shards', meaning: 'score', value: shards.held, most: shards.prices.length},
		],
		status: statusOf(sight).concat((room.isCleared ? undefined : tipFor(state, run, 'lines')) ?? []),
		ending: run.status === 'abandoned' && run.hasAmulet ? ['You win.'] : ending.map(({text}) => text),
		facts: factNames(room, state),
		onward: onwardOf(state, run),
		help,
	};
}
