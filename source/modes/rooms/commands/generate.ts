import {parseRules} from '../../../board/rules/combine.js';
import {refuseMore} from '../../../cli/arguments.js';
import {printLine} from '../../../cli/output.js';
import {roomCodeOf} from '../../../formats/room-code.js';
import {seededRoom} from '../../../room/graded.js';
import {roomLines, roomRecord} from '../../../room/print.js';
import {shortened} from '../../../text/printable.js';

export type GenerateRoomOptions = {
	/** The rules, as one word. */
	readonly words: readonly string[];
	readonly grade: number;
	readonly seed: string;
	readonly count: number;
	readonly json: boolean;
};

export function runGenerateRoom({words: [named = '', ...extra], grade, seed, count, json}: GenerateRoomOptions): void {
	const {ids} = parseRules(named);
	refuseMore(extra, 'generate room, whose rules are joined by +');
	for (let index = 0; index < count; index++) {
		// Each room is the one that play deals from its seed.
		const ownSeed = index === 0 ? seed : `${seed}/${index + 1}`;
		const {room} = seededRoom(ids, grade, ownSeed);
		const title = `${index > 0 ? '\n' : ''}Room ${ids.join('+')}, grade ${grade}, seed ${shortened(ownSeed)}`;
		printLine(
			json
				? JSON.stringify({...roomRecord(room, grade), seed: ownSeed})
				: [title, ...roomLines(room), '', `Code ${roomCodeOf(room)}`].join('\n'),
		);
	}
}
