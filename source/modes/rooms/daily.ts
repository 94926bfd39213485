import {pick, randomFrom, sample} from '../../board/random.js';
import {refusalOf, rulesOf} from '../../board/rules/combine.js';
import {allRules} from '../../board/rules/list.js';
import type {Rule} from '../../board/rules/rule.js';
import {fullProof} from '../../room/explain/explain.js';
import {newRoomGame, type RoomGame, type RoomSetup} from '../../room/game.js';
import {coveredBy, type RoomPlay} from '../../room/play.js';
import {easiestWay, momentsOf, type OwnMoment} from '../../room/review.js';
import type {DailyTry} from '../../storage/daily-record.js';
import {counted} from '../../text/phrases.js';
import {timeText} from '../../text/time.js';
import {isClean} from './tallies.js';

/** From Monday. Each day has a higher grade than the one before, or one rule more, and more steps of proof in all. */
const week = [
	{grade: 1, rules: 1, steps: 6},
	{grade: 2, rules: 1, steps: 10},
	{grade: 2, rules: 2, steps: 13},
	{grade: 3, rules: 1, steps: 16},
	{grade: 3, rules: 2, steps: 20},
	{grade: 4, rules: 1, steps: 24},
	{grade: 4, rules: 2, steps: 28},
] as const;

const dayLength = 86_400_000;
/** 1970 began on a Thursday. */
const firstWeekday = 3;

const dayOf = (date: string): number => Math.floor(Date.parse(date) / dayLength);
const weekdayOf = (date: string) => week.at((dayOf(date) + firstWeekday) % week.length) as (typeof week)[number];

/** The rules take turns to lead, in an order that is drawn afresh for each round. */
export function dailySetup(date: string): RoomSetup {
	const [day, {grade, rules}] = [dayOf(date), weekdayOf(date)];
	const leaders = allRules.filter(({part}) => part !== 'none' && part !== 'extra');
	const order = sample(randomFrom('daily rules', Math.floor(day / leaders.length)), leaders);
	const leader = order.at(day % leaders.length) as Rule;
	const partners = allRules.filter(rule => rule.part !== 'none' && rule !== leader && !refusalOf([leader, rule]));
	const chosen = rules > 1 ? [leader, pick(randomFrom('daily partner', date), partners)] : [leader];
	return {rules: rulesOf(chosen.map(({id}) => id)).ids, grade};
}

/** The steps that WHY takes over all the leaps of the easiest way. */
export function stepsIn(play: RoomPlay): number {
	return easiestWay(play).reduce((sum, {reason}) => sum + (reason ? fullProof(reason).length : 0), 0);
}

const mostDeals = 4;
const nearEnough = 0.2;

/** A grade counts a repeated trick once, and so says little of how long a room takes. Of a few deals, the nearest to the day's length. */
export function dailyRoom({date, id}: {date: string; id: string}): RoomGame {
	const {steps} = weekdayOf(date);
	const deals: {game: RoomGame; miss: number}[] = [];
	while (deals.length < mostDeals && deals.every(({miss}) => miss > nearEnough)) {
		const game = newRoomGame(dailySetup(date), `daily-${date}${deals.length > 0 ? `-${deals.length}` : ''}`, id);
		deals.push({game, miss: Math.abs(stepsIn(game.play) / steps - 1)});
	}
	return deals.reduce((best, deal) => (deal.miss < best.miss ? deal : best)).game;
}

const squares = 10;
/** Each outranks those before it. `gridText` gives them their colours. */
const signs = '.ldhgx';

function signOf({kind, isHinted}: OwnMoment): string {
	return kind === 'fatal' ? 'x' : isHinted ? 'h' : kind.charAt(0);
}

/** A square for each tenth of the digging, in the order of play, so that it says nothing of where anything lies. */
function gridOf(game: RoomGame): string {
	const {room, status} = game.play;
	const hidden = room.tiles.split('.').length - 1 - room.open.length;
	const squareAt = (play: RoomPlay): number =>
		Math.floor((squares * (coveredBy(play, 'open').length - room.open.length)) / hidden);
	const grid: string[] = Array.from({length: squares}, (_, at) =>
		status === 'won' || at < squareAt(game.play) ? '.' : '-',
	);
	for (const moment of momentsOf(game)) {
		const at = squareAt(moment.play);
		if (signs.indexOf(signOf(moment)) > signs.indexOf(grid[at] as string)) grid[at] = signOf(moment);
	}
	return grid.join('');
}

function resultOf({play, elapsed, practice}: RoomGame): string {
	const helps = [
		play.hints > 0 && counted(play.hints, 'hint'),
		play.digs.guess > 0 && counted(play.digs.guess, 'guess'),
	];
	const ending = `${play.status === 'won' ? 'won' : 'lost'}${practice ? ' as practice' : ''} in ${timeText(elapsed)}`;
	return [ending, counted(play.digs.leap + play.digs.deep, 'leap'), ...helps].filter(Boolean).join(', ');
}

export function dailyTryIn(game: RoomGame): DailyTry | undefined {
	const {daily: date, practice} = game;
	if (date === undefined) return undefined;
	return {
		date,
		outcome: `daily room ${date}: ${resultOf(game)}`,
		grid: gridOf(game),
		keepsStreak: isClean(game.play) && !practice,
	};
}
