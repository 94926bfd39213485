import * as v from 'valibot';
import {textOf} from '../formats/decode.js';
import {readJson, type Stamp, stamped} from '../formats/json-file.js';
import {type Run, runSchema} from '../modes/runs.js';

const stamp: Stamp = {format: 'minedelve-run', migrations: []};

/** A run as it ended holds all that it was started with, and its moves. */
export function runReplayText(run: Run): string {
	return `${JSON.stringify({...stamped(stamp), run})}\n`;
}

export function readRunReplay(bytes: Uint8Array): Run {
	const hasMoves = v.check<Run, string>(run => run.moves !== undefined, 'it has no moves');
	return readJson(textOf(bytes), 'replay', v.object({run: v.pipe(runSchema(), hasMoves)}), stamp).run;
}
