import {pick, randomFrom, sample} from '../../board/random.js';
import {refusalOf, rulesOf} from '../../board/rules/combine.js';
import {allRules} from '../../board/rules/list.js';
import type {Rule} from '../../board/rules/rule.js';
import {fullProof} from '../../room/explain/explain.js';
import type {RoomGame, RoomSetup} from '../../room/game.js';
import {gradeOfEffort, orderFor} from '../../room/grades.js';
import {coveredBy, enterRoom, type RoomPlay} from '../../room/play.js';
import {easiestWay, momentsOf, type OwnMoment} from '../../room/review.js';
import {type Dealt, dealRoom} from '../../solver/ruled/deal/deal.js';
import type {DailyTry} from '../../storage/daily-record.js';
import {counted} from '../../text/phrases.js';
import {timeText} from '../../text/time.js';
import {isClean} from './tallies.js';

const dayOf = (date: string): number => Math.floor(Date.parse(date) / 86_400_000);
/** Monday is 0. */
const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** A secret, or a law of the whole room, makes proofs long and deals slow, and so is enough for one day. */
const goesAlone = (rule: Rule): boolean => 'secret' in rule || 'breach' in rule;

/** The rules take turns to lead, in an order that is drawn afresh for each round. The grade is the first that is tried. */
export function dailySetup(date: string): RoomSetup {
	const [day, weekday] = [dayOf(date), weekdayOf(date)];
	const leaders = allRules.filter(({part}) => part !== 'none' && part !== 'extra');
	const order = sample(randomFrom('daily rules', Math.floor(day / leaders.length)), leaders);
	const leader = order.at(day % leaders.length) as Rule;
	const fits = (rule: Rule): boolean => rule !== leader && !goesAlone(rule) && !refusalOf([leader, rule]);
	const partners = allRules.filter(rule => rule.part !== 'none' && fits(rule));
	const isPaired = [2, 4, 6].includes(weekday) && !goesAlone(leader);
	const chosen = isPaired ? [leader, pick(randomFrom('daily partner', date), partners)] : [leader];
	return {rules: rulesOf(chosen.map(({id}) => id)).ids, grade: weekday < 3 ? 2 : 3};
}

/** Two seconds for a hidden tile. A leap of the easiest way takes five times the square of the steps in its WHY. */
export function minutesFor(play: RoomPlay): number {
	const leaps = easiestWay(play).map(({reason}) => 5 * (reason ? fullProof(reason).length : 0) ** 2);
	return leaps.reduce((sum, seconds) => sum + seconds, 2 * (play.room.tiles.length - play.room.open.length)) / 60;
}

/** In the dealer's steps and not by the clock, so that every machine deals the same room. */
const work = {deal: 100_000, measure: 60_000, patience: 2_500_000};

/** Of some hasty deals, the nearest to the day's minutes. The longer the search has run, the less near will do. */
export function dailyRoom({date, id}: {date: string; id: string}): RoomGame {
	const [minutes, random] = [3 + 0.75 * weekdayOf(date), randomFrom('daily room', date)];
	let {rules, grade} = dailySetup(date);
	let best: {dealt: Dealt; miss: number} | undefined;
	for (let spent = 0; !best || best.miss > spent / work.patience; ) {
		const dealt = dealRoom({...orderFor(rules, grade), steps: work.deal, mostSteps: work.deal}, random);
		const excess = Math.log(minutesFor(enterRoom(dealt.room)) / minutes);
		const miss = Math.abs(excess) + (dealt.needsItsRules && dealt.leaps > 2 ? 0 : 0.4);
		if (!best || miss < best.miss) best = {dealt, miss};
		if (Math.abs(excess) > 0.3) grade = Math.max(1, Math.min(4, grade - Math.sign(excess)));
		spent += dealt.steps + work.measure;
	}
	const [play, seed] = [enterRoom(best.dealt.room), `daily-${date}`];
	return {id, seed, grade: gradeOfEffort(best.dealt.effort), play, elapsed: 0, log: '', practice: false};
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
