import type {AppState} from '../../app/app-state.js';
import {allTotals} from '../../app/registry.js';
import {mostStars} from './records.js';
import {chapterOf, chapters, type PathRoom, pathRooms, roomWithId} from './rooms/list.js';

type Known = Pick<AppState, 'records' | 'settings'>;

export const allStars = pathRooms.length * mostStars;

/** A lesson of an earlier release counts as clearing the first room of its chapter. */
export function starsOf({records, settings}: Known, room: PathRoom): number {
	const {id, rooms} = chapterOf(room);
	const earned = records.path.find(each => each.id === room.id)?.stars;
	return earned ?? Number(room === rooms[0] && settings.lessonsHad.includes(id));
}

export function starsIn(state: Known, rooms: readonly PathRoom[] = pathRooms): number {
	return rooms.reduce((sum, room) => sum + starsOf(state, room), 0);
}

export function starsText(stars: number): string {
	return '★'.repeat(stars).padEnd(mostStars, '·');
}

/** The next room on that has not been cleared; with all cleared, the next that lacks a star. */
export function suggestedRoom(state: Known, after = roomWithId(state.records.path[0]?.id)): PathRoom {
	const start = (after?.index ?? -1) + 1;
	const onward = [...pathRooms.slice(start), ...pathRooms.slice(0, start)];
	const lacking = (stars: number): PathRoom | undefined => onward.find(room => starsOf(state, room) < stars);
	return lacking(1) ?? lacking(mostStars) ?? (onward[0] as PathRoom);
}

/** Digging and the first leaps are all that a Beginner board asks. */
export const lastOfBasics = chapters[1]?.rooms.at(-1) as PathRoom;

/** Until the basics are done, or a game of any other kind is won. */
export function isNewcomer(state: Known): boolean {
	const hasLeapt = pathRooms.slice(lastOfBasics.index).some(room => starsOf(state, room) > 0);
	return !hasLeapt && allTotals(state.records).every(({won}) => won === 0);
}
