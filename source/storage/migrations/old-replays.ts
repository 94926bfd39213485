import {createRequire} from 'node:module';
import {storedFrame} from '../../formats/frames/changes.js';
import {frameFrom} from '../../formats/frames/frame.js';
import type {OldLog, RunReplay} from '../../formats/frames/replay.js';
import {InputError} from '../../text/input-error.js';

/** `isWhole` is false where the log could not be followed to its end. */
type OldRules = {readonly framesOf: (log: OldLog) => {frames: unknown[]; isWhole: boolean}};

/** Plays a log of release ecdb568 by that release's rules, which nothing else loads. It takes seconds for a long run. */
export function withLogPlayed({log, frames}: RunReplay & {readonly log: OldLog}): RunReplay & {isWhole: boolean} {
	const {framesOf}: OldRules = createRequire(import.meta.url)('#old-replays');
	const played = framesOf(log);
	const earlier = played.frames.map(frameFrom);
	if (earlier.length + frames.length === 0) throw new InputError('That replay is damaged: its run cannot be begun.');
	const stored = earlier.map((frame, index) => storedFrame(frame, earlier[index - 1]));
	return {frames: [...stored, ...frames], isWhole: played.isWhole};
}
