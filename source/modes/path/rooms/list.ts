import {rememberLast} from '../../../app/remember-last.js';
import {allRules} from '../../../board/rules/list.js';
import type {Rule} from '../../../board/rules/rule.js';
import {tidy} from '../../../room/dig.js';
import {enterRoom} from '../../../room/play.js';
import {InputError} from '../../../text/input-error.js';
import {quoted} from '../../../text/printable.js';
import {basics} from './basics.js';
import {readBoard, type StoredBoard} from './board-text.js';
import {boards} from './boards.js';
import type {LessonStep} from './chapter.js';
import {combined} from './combined.js';
import {laws} from './laws.js';
import {reaches} from './reaches.js';
import {voices} from './voices.js';

export type PathRoom = {
	readonly id: string;
	readonly name: string;
	readonly idea: string;
	readonly steps: readonly LessonStep[];
	/** Its place on the whole path, from 0. */
	readonly index: number;
};

export type PathChapter = {
	readonly id: string;
	readonly name: string;
	/** What it is about. */
	readonly line: string;
	readonly sequel?: string | undefined;
	readonly part: Rule['part'] | 'combined';
	readonly rooms: readonly PathRoom[];
};

export const roomsPerChapter = 5;

export const chapters: readonly PathChapter[] = [...basics, ...reaches, ...voices, ...laws, ...combined].map(
	(chapter, number) => {
		const rule = allRules.find(({id}) => id === chapter.id);
		return {
			id: chapter.id,
			name: chapter.name ?? (rule as Rule).name,
			line: chapter.line ?? (rule as Rule).line,
			sequel: chapter.sequel,
			part: rule?.part ?? (basics.includes(chapter) ? 'none' : 'combined'),
			rooms: chapter.rooms.map(([name, idea, ...steps], at) => ({
				...{name, idea, steps},
				id: `${chapter.id}-${at + 1}`,
				index: number * roomsPerChapter + at,
			})),
		};
	},
);

export const pathRooms: readonly PathRoom[] = chapters.flatMap(({rooms}) => rooms);

export function chapterOf({index}: PathRoom): PathChapter {
	return chapters[Math.floor(index / roomsPerChapter)] as PathChapter;
}

export function roomWithId(id: string | undefined): PathRoom | undefined {
	return pathRooms.find(room => room.id === id);
}

export function boardOf({id}: PathRoom): StoredBoard {
	return readBoard(boards[id] as string);
}

/** Such a room has no Tidy, which would win it and leave nothing learnt. */
export const isAllPlain = rememberLast(
	(place: PathRoom): boolean => tidy(enterRoom(boardOf(place).room))?.play.status === 'won',
);

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The room that has this id or name, or the first of such a chapter. Throws an InputError where there is none. */
export function roomNamed(text: string): PathRoom {
	const isMeant = ({id, name}: PathRoom | PathChapter): boolean => [id, name].map(lettersOf).includes(lettersOf(text));
	const room = chapters.find(isMeant)?.rooms[0] ?? pathRooms.find(isMeant);
	if (room) return room;
	throw new InputError(
		`The path has no room ${quoted(text, 24)}; name one as in dig-1 or liar-3, or list them with minedelve generate path.`,
	);
}
