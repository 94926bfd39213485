import type {RoomGame} from '../../room/game.js';
import type {RoomPlay} from '../../room/play.js';

/** The finished rooms of one set of rules at one grade. */
export type RoomTally = {
	/** Ids joined by "+". */
	readonly rules: string;
	readonly grade: number;
	readonly played: number;
	readonly won: number;
	/** Wins with no hint and no guess. Only these set a time or lengthen the streak. */
	readonly clean: number;
	readonly bestTime: number | null;
	readonly streak: number;
	readonly longestStreak: number;
	/** Leaps and deep digs, over all the rooms. */
	readonly leaps: number;
};

export type RoomRecords = {
	readonly tallies: readonly RoomTally[];
	readonly practice: {readonly played: number; readonly won: number};
};

export const noRoomRecords: RoomRecords = {tallies: [], practice: {played: 0, won: 0}};

const unplayed = {played: 0, won: 0, clean: 0, bestTime: null, streak: 0, longestStreak: 0, leaps: 0};

export function roomTallyFor({tallies}: RoomRecords, ids: readonly string[], grade: number): RoomTally {
	const rules = ids.join('+');
	return tallies.find(tally => tally.rules === rules && tally.grade === grade) ?? {rules, grade, ...unplayed};
}

export function isClean({status, hints, digs}: RoomPlay): boolean {
	return status === 'won' && hints === 0 && digs.guess === 0;
}

/** Counts a room that has ended. One that was left unfinished counts as lost. */
export function withRoomGame(records: RoomRecords, {play, grade, elapsed, practice}: RoomGame): RoomRecords {
	const isWon = play.status === 'won';
	const counting = ({played, won}: RoomRecords['practice']): RoomRecords['practice'] => ({
		played: played + 1,
		won: won + Number(isWon),
	});
	if (practice) return {...records, practice: counting(records.practice)};
	const old = roomTallyFor(records, play.room.rules, grade);
	const clean = isClean(play);
	const streak = clean ? old.streak + 1 : 0;
	const tally = {
		...old,
		...counting(old),
		clean: old.clean + Number(clean),
		bestTime: clean ? Math.min(Math.round(elapsed), old.bestTime ?? Number.POSITIVE_INFINITY) : old.bestTime,
		streak,
		longestStreak: Math.max(old.longestStreak, streak),
		leaps: old.leaps + play.digs.leap + play.digs.deep,
	};
	return {...records, tallies: [...records.tallies.filter(other => other !== old), tally]};
}

/** The rooms played and won under one rule, in any company, and the highest grade that was won cleanly, or 0. */
export function ruleRecord({tallies}: RoomRecords, id: string): Record<'played' | 'won' | 'bestGrade', number> {
	const own = tallies.filter(({rules}) => rules.split('+').includes(id));
	return {
		played: own.reduce((sum, {played}) => sum + played, 0),
		won: own.reduce((sum, {won}) => sum + won, 0),
		bestGrade: Math.max(0, ...own.filter(({clean}) => clean > 0).map(({grade}) => grade)),
	};
}
