import {pick, randomFrom, sample} from '../../board/random.js';
import {refusalOf, rulesOf} from '../../board/rules/combine.js';
import {allRules} from '../../board/rules/list.js';
import type {Rule} from '../../board/rules/rule.js';
import type {RoomGame, RoomSetup} from '../../room/game.js';
import {coveredBy, type RoomPlay} from '../../room/play.js';
import {momentsOf, type OwnMoment} from '../../room/review.js';
import type {DailyTry} from '../../storage/daily-record.js';
import {counted} from '../../text/phrases.js';
import {timeText} from '../../text/time.js';
import {isClean} from './tallies.js';

/** From Monday. Each day has a higher grade than the one before, or one rule more. */
const week = [
	{grade: 1, rules: 1},
	{grade: 2, rules: 1},
	{grade: 2, rules: 2},
	{grade: 3, rules: 1},
	{grade: 3, rules: 2},
	{grade: 4, rules: 1},
	{grade: 4, rules: 2},
] as const;

const dayLength = 86_400_000;
/** 1970 began on a Thursday. */
const firstWeekday = 3;

/** The rules take turns to lead, in an order that is drawn afresh for each round. */
export function dailySetup(date: string): RoomSetup {
	const day = Math.floor(Date.parse(date) / dayLength);
	const {grade, rules} = week.at((day + firstWeekday) % week.length) as (typeof week)[number];
	const leaders = allRules.filter(({part}) => part !== 'none' && part !== 'extra');
	const order = sample(randomFrom('daily rules', Math.floor(day / leaders.length)), leaders);
	const leader = order.at(day % leaders.length) as Rule;
	const partners = allRules.filter(rule => rule.part !== 'none' && rule !== leader && !refusalOf([leader, rule]));
	const chosen = rules > 1 ? [leader, pick(randomFrom('daily partner', date), partners)] : [leader];
	return {rules: rulesOf(chosen.map(({id}) => id)).ids, grade};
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
