import {parseRules} from '../../../board/rules/combine.js';
import {refuseMore} from '../../../cli/arguments.js';
import type {Batch} from '../../../cli/batch.js';
import {seedAt} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {roomCodeOf} from '../../../formats/room-code.js';
import {seededRoom} from '../../../room/graded.js';
import {roomLines, roomRecord} from '../../../room/print.js';
import {shortened} from '../../../text/printable.js';

/** The `words` are the rules, as one word. */
type Options = Batch & {readonly words: readonly string[]; readonly grade: number};

export function runGenerateRoom({words: [named = '', ...extra], grade, seed, count, json}: Options): void {
	const {ids} = parseRules(named);
	refuseMore(extra, 'generate room, whose rules are joined by +');
	for (let index = 0; index < count; index++) {
		const ownSeed = seedAt(seed, index);
		const {room} = seededRoom(ids, grade, ownSeed);
		const title = `${index > 0 ? '\n' : ''}Room ${ids.join('+')}, grade ${grade}, seed ${shortened(ownSeed)}`;
		printLine(
			json
				? JSON.stringify({...roomRecord(room, grade), seed: ownSeed})
				: [title, ...roomLines(room), '', `Code ${roomCodeOf(room)}`].join('\n'),
		);
	}
}
