import type {Frame} from '../../../formats/frames/frame.js';
import {counted} from '../../../text/phrases.js';
import type {BoardView} from '../../views/play/board-view.js';
import {plainText} from '../../words.js';
import type {RunViewer} from '../state/run-viewer.js';
import {boardOfFrame, moveAt} from './frames.js';

function standingOf({gauges, fight}: Frame): string {
	const foe = fight ? [{label: fight.name, value: fight.hasFallen ? 'fallen' : fight.health}] : [];
	return `${[...foe, ...gauges].map(({label, value}) => `${label} ${value}`).join(', ')}.`;
}

function arrivalAt(frame: Frame): string {
	const laws = frame.notes.flatMap(note => ('sentences' in note && !note.instead ? note.sentences.slice(-1) : []));
	return [`${plainText(frame.title)}.`, ...laws.map(({text}) => text), standingOf(frame)].join(' ');
}

/** Room by room, every move with what was newly said, and then the last board. */
export function runTranscriptOf(viewer: RunViewer): Transcript {
	const {frameAt, doors, times} = viewer;
	const told = times.flatMap((_, index) => {
		const [step, before, frame] = [index + 1, frameAt(index), frameAt(index + 1)];
		const move = moveAt(viewer, step);
		const isNews = (text: string): boolean => move !== undefined || !before.speech.some(span => span.text === text);
		const words = [...(move ? [`${move}.`] : []), ...frame.speech.map(({text}) => text).filter(isNews)];
		return [
			...(doors.includes(step) ? [arrivalAt(frame)] : []),
			...(words.length > 0 ? [`Move ${step}: ${words.join(' ')}`] : []),
		];
	});
	const last = frameAt(times.length);
	return {
		moves: [`Replay: ${counted(times.length, 'move')}.`, arrivalAt(frameAt(0)), ...told],
		board: boardOfFrame(last),
		result: `${plainText(last.title)}. ${standingOf(last)}`,
	};
}

export type Transcript = {readonly moves: readonly string[]; readonly board: BoardView; readonly result: string};
