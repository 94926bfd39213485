import {cellName} from '../../../board/coordinates.js';
import {cellsOf, pointOf} from '../../../board/grid.js';
import {type Sight, seen} from '../../../board/rules/sight.js';
import type {GivenRoom} from '../../../formats/format.js';
import {roomCodeOf} from '../../../formats/room-code.js';
import {gradeRoom, type RoomGrade} from '../../../room/graded.js';
import {pictureOf} from '../../../room/picture.js';
import {enterRoom, type RoomPlay, rewound, sightIn, withCertain} from '../../../room/play.js';
import {roomLines, roomRecord} from '../../../room/print.js';
import {viewOfRoom} from '../../../room/view.js';
import {findingsOf} from '../../../solver/ruled/prove.js';
import {counted, listed} from '../../../text/phrases.js';

/** The room with all opened and marked that can be proven, and the tiles that are left. */
function stuckAt({room}: GivenRoom, sight: Sight): {play: RoomPlay; undecided: number[]} {
	const play = withCertain(rewound(enterRoom(room), sight), findingsOf(sight, 'deep'));
	return {play, undecided: cellsOf(room).filter(cell => sightIn(play).tiles[cell] === seen.hidden)};
}

function verdictLines(given: GivenRoom, graded: RoomGrade): string[] {
	if (graded.isFair) {
		const {grade, leaps, longest} = graded;
		const way = leaps === 0 ? 'no leap' : `${counted(leaps, 'leap')}, of up to ${longest} facts in a step`;
		return [`Fair, and of grade ${grade}: the easiest way takes ${way}.`];
	}
	const {play, undecided} = stuckAt(given, graded.sight);
	const names = undecided.map(cell => cellName(given.room, cell));
	const left = listed(names.length > 12 ? [...names.slice(0, 10), `${names.length - 10} more`] : names);
	return [`Not fair: it sticks here, where ${left} could each be a trap or safe.`, '', ...pictureOf(viewOfRoom(play))];
}

/** Whether a room is fair and how hard, or where it sticks; with all that its writer left out filled in. */
export function roomAnswer(input: string, given: GivenRoom, json: boolean): string {
	const {room, name} = given;
	const {width, height, rules} = room;
	const graded = gradeRoom(room);
	const code = roomCodeOf(room);
	if (!json) {
		const title = `${name ?? input}: a room of ${width}x${height}, under ${rules.join('+')}`;
		return [title, ...verdictLines(given, graded), '', ...roomLines(room), '', `Code ${code}`].join('\n');
	}
	const verdict = graded.isFair
		? {leaps: graded.leaps, longest: graded.longest}
		: {stuck: stuckAt(given, graded.sight).undecided.map(cell => pointOf(room, cell))};
	const record = roomRecord(room, graded.isFair ? graded.grade : undefined);
	return JSON.stringify({rules, fair: graded.isFair, ...verdict, name, width, height, ...record, code});
}
