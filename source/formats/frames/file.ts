import * as v from 'valibot';
import type {Format} from '../format.js';
import {hasKey, readJson, type Stamp, stamped} from '../json-file.js';
import type {Migration} from '../migration.js';
import {oldStartOf, type RunReplay} from './replay.js';

/** Version 1 held the run as it ended, with its moves. */
const fromEndedRun: Migration = file =>
	v.is(v.object({run: v.looseObject({})}), file)
		? {log: {start: oldStartOf(file.run), moves: file.run.moves}, frames: []}
		: file;

const stamp: Stamp = {format: 'minedelve-run', migrations: [fromEndedRun]};

/** A frame to a line. */
export function runReplayText({log, frames}: RunReplay): string {
	const head = JSON.stringify({...stamped(stamp), log}).slice(0, -1);
	return `${head},"frames":[\n${frames.map(frame => JSON.stringify(frame)).join(',\n')}\n]}\n`;
}

export const runReplayFile: Format = {
	name: 'Minedelve replay of a run',
	recognises: ({text}) => hasKey(text, stamp.format),
	read({text}) {
		const schema = v.pipe(
			v.object({
				log: v.optional(v.object({start: v.looseObject({}), moves: v.string()})),
				frames: v.array(v.object({whole: v.optional(v.unknown()), changes: v.optional(v.unknown())})),
			}),
			v.check(({log, frames}) => log !== undefined || frames.length > 0, 'it has no frames'),
		);
		return {kind: 'run-replay', replay: readJson(text, 'replay', schema, stamp)};
	},
};
