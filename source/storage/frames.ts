import type {StoredFrame} from '../formats/frames/changes.js';
import {runReplayText} from '../formats/frames/file.js';
import type {RunReplay} from '../formats/frames/replay.js';
import {textOfJournal} from './journal-file.js';
import type {PlayBase} from './kinds/kind.js';

/** The frames of a play, after whatever moves release ecdb568 logged in the same journal. */
export function runReplayOf({frames, loggedFrom: start}: PlayBase): RunReplay | undefined {
	const lines = textOfJournal(frames).split('\n').filter(Boolean);
	const moves = lines.filter(line => !line.startsWith('{'));
	const log = start && moves.length > 0 ? {start, moves: moves.join('\n')} : undefined;
	const stored = lines.slice(moves.length).map((line): StoredFrame => JSON.parse(line));
	return log || stored.length > 0 ? {log, frames: stored} : undefined;
}

export function framesText(play: PlayBase): string | undefined {
	const replay = runReplayOf(play);
	return replay && runReplayText(replay);
}
