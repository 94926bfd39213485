import type {InLineMode} from '../app/mode.js';
import {loadedModes} from '../app/registry.js';
import {damagedLogText, runViewerOf} from '../app/replay/state/run-viewer.js';
import {runTranscriptOf} from '../app/replay/views/run-transcript.js';
import type {AnyReplay} from '../formats/index.js';
import {withLogPlayed} from '../storage/migrations/old-replays.js';
import {boardLines} from './board-lines.js';
import {noLimits} from './excerpt.js';

/** What the mode that knows a classic game's replay makes of it. */
export function classicReplayWords(): Required<InLineMode> {
	return loadedModes().find(({lines}) => lines?.transcript)?.lines as Required<InLineMode>;
}

export function replayLines(replay: AnyReplay): string[] {
	if ('frames' in replay && replay.log) {
		const {frames, isWhole} = withLogPlayed({...replay, log: replay.log});
		return [...replayLines({frames}), ...(isWhole ? [] : [damagedLogText])];
	}
	const {moves, board, result} =
		'frames' in replay ? runTranscriptOf(runViewerOf(replay)) : classicReplayWords().transcript(replay);
	return [...moves, ...boardLines(board, noLimits), result];
}
