import {parseCell} from '../board/coordinates.js';
import {InputError} from '../board/text.js';
import {statisticsLines} from '../commands/stats.js';
import type {Run} from '../content/runs.js';
import type {AppState} from '../state/app-state.js';
import {playOf} from '../state/play/screen.js';
import {runPlayOf} from '../state/run/screens.js';
import {lineIn} from '../state/typed/cells.js';
import {boardOf, type Play} from '../storage/session.js';
import {clueLines, lineSentence, lookLines} from './cell-words.js';
import {endlessPaper, type Paper} from './excerpt.js';
import {helpLines} from './instructions.js';
import {legendLines, mapLines, mapRoomSentence} from './map-lines.js';
import {pictureLines, statusLines, titleOf} from './narration.js';
import {abilityLines, doorLines, summaryLines} from './room-lines.js';

function openPlay(state: AppState): Play {
	const play = playOf(state);
	if (!play) throw new InputError('No game is open: start one first.');
	return play;
}

export function boardReading(play: Play, paper: Paper): string[] {
	return [titleOf(play), ...statusLines(play), ...pictureLines(play, paper)];
}

function wordReading(state: AppState, word: string, paper: Paper): string[] | undefined {
	const run = (): Run => runPlayOf(state).run;
	switch (word) {
		case 'help':
		case 'h':
		case '?':
			return helpLines(playOf(state)?.kind === 'run');
		case 'stats':
		case 'statistics':
			return statisticsLines(state.records, state.today, paper.columns);
		case 'board':
		case 'room':
			return boardReading(openPlay(state), paper);
		case 'board all':
			return boardReading(openPlay(state), endlessPaper);
		case 'status':
			return [titleOf(openPlay(state)), ...statusLines(openPlay(state))];
		case 'clues':
			return clueLines(openPlay(state));
		case 'map':
			return mapLines(run(), paper);
		case 'legend':
			return legendLines(run());
		case 'doors':
			return doorLines(run());
		case 'abilities':
			return abilityLines(run());
		case 'summary':
			return summaryLines(run(), state.records);
		case 'log':
			return [...runPlayOf(state).log];
		default:
			return undefined;
	}
}

/** The answer to a command that only asks, and changes nothing; none for any other command. */
export function readingFor(state: AppState, text: string, paper: Paper): string[] | undefined {
	const reading = wordReading(state, text, paper);
	const [, word, place = ''] = /^(look|map|row|column|col)(?![a-z]{3}) ?(.*)$/.exec(text) ?? [];
	if (reading || !word) return reading;
	if (word === 'map') {
		const {run} = runPlayOf(state);
		return [mapRoomSentence(run, parseCell(run.plan, place))];
	}
	const play = openPlay(state);
	const {field} = boardOf(play);
	if (word !== 'look') return [lineSentence(play, lineIn(field, text))];
	return lookLines(play, place === '' ? play.cursor : parseCell(field, place));
}
