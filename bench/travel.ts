import {allRules} from '../source/board/rules/list.js';
import {readContent} from '../source/formats/index.js';
import {roomCodeOf} from '../source/formats/room-code.js';
import {gradeRoom, seededRoom} from '../source/room/graded.js';
import {enterRoom} from '../source/room/play.js';
import {roomRecord} from '../source/room/print.js';
import {easiestWay} from '../source/room/review.js';
import {figure, median, printTable, timed} from './measure.js';

const names = [
	'Deal it (the baseline)',
	'Open its JSON',
	'Open its code',
	'Open it without its secrets',
	'Grade it',
	'Find its easiest way',
] as const;

export async function run(full: boolean): Promise<void> {
	const times = names.map((): number[] => []);
	const time = <Result>(index: number, work: () => Result): Result => timed(work, times[index] as number[]);
	const lengths: number[] = [];
	let fair = 0;
	for (const {id} of allRules) {
		for (const grade of full ? [1, 2, 3, 4, 5] : [2, 4]) {
			const {room} = time(0, () => seededRoom([id], grade, 'travel'));
			const record = roomRecord(room, grade);
			const code = roomCodeOf(room);
			time(1, () => readContent(Buffer.from(JSON.stringify(record))));
			time(2, () => readContent(Buffer.from(code)));
			const bare = time(3, () => readContent(Buffer.from(JSON.stringify(record, ['rules', 'rows', 'open']))));
			time(4, () => gradeRoom(room));
			time(5, () => easiestWay(enterRoom(room)));
			lengths.push(code.length);
			fair += Number(bare.kind === 'rooms' && bare.rooms.every(each => gradeRoom(each.room).isFair));
		}
	}
	const rows = times.map((own, index) => [names[index] as string, figure(median(own)), figure(Math.max(...own))]);
	printTable('Rooms that travel', ['', 'Median ms', 'Worst ms'], rows);
	console.log(`Codes have ${median(lengths)} characters at the median, and ${Math.max(...lengths)} at most.`);
	console.log(`${fair} of ${lengths.length} rooms are still fair with their secrets chosen afresh.`);
}
