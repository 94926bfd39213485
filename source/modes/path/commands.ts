import {ofAnyPlay} from '../../app/daily-command.js';
import type {Command} from '../../app/mode.js';
import {idleFlagsNotice} from '../../cli/arguments.js';
import {printLine} from '../../cli/output.js';
import {boardOf, chapterOf, pathRooms, roomNamed} from './rooms/list.js';

export const commands: Readonly<Record<string, Command>> = {
	path: {
		usage: ['path [ID]', 'go on along the path, or open a room such as liar-2'],
		flags: ofAnyPlay,
		takesWords: true,
		open: (flags, words) => ({
			opening: {type: 'path', id: words.length > 0 ? roomNamed(words.join(' ')).id : undefined},
			notice: idleFlagsNotice(flags, ['seed'], 'the path, whose rooms never change'),
		}),
	},
	'generate path': {
		usage: ['generate path', "the path's rooms, in order"],
		flags: ['count', 'json'],
		async print({count, json}) {
			const {roomLines, roomRecord} = await import('../../room/print.js');
			for (const place of pathRooms.slice(0, count)) {
				const [{id, name, idea, index}, {room, grade}] = [place, boardOf(place)];
				const chapter = chapterOf(place).name;
				const title = `${index > 0 ? '\n' : ''}${name} (${id}), of ${chapter}, grade ${grade}`;
				printLine(
					json
						? JSON.stringify({id, name, chapter, idea, ...roomRecord(room, grade)})
						: [title, idea, ...roomLines(room)].join('\n'),
				);
			}
		},
	},
};
