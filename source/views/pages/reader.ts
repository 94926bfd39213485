import type {AppState} from '../../state/app-state.js';
import {playScreenOf} from '../../state/play/screen.js';
import {usesFingers} from '../../state/queries.js';
import {pageIndexOf, readingOf, topOf} from '../../state/reader/reading.js';
import {type Subject, subjectsOf} from '../../state/reader/statistics.js';
import {legendPage, logPage, summaryPage} from './dungeon.js';
import {helpPage} from './help.js';
import type {Page} from './page.js';
import {statisticsPage} from './statistics.js';

const widestPage = 78;
/** The title, the two scroll marks, the message, the buttons and the footer. */
const rowsOfChrome = 8;

/** The room that a page has on the screen. */
export function pageSize({terminal}: AppState): {width: number; height: number} {
	return {width: Math.min(widestPage, terminal.width - 2), height: Math.max(1, terminal.height - rowsOfChrome)};
}

function onlyPageOf(state: AppState, width: number): Page {
	const {kind} = readingOf(state);
	const {play, proof} = playScreenOf(state) ?? {};
	if (kind === 'help' || play?.kind !== 'run')
		return helpPage(width, {usesFingers: usesFingers(state), isDelving: play?.kind === 'run'});
	if (kind === 'legend') return legendPage(play.run, width);
	return kind === 'log' ? logPage(play.log, width) : summaryPage(play.run, state.records, width, proof);
}

/** The page on the screen, and the first of its lines that is in sight. */
export function shownPage(state: AppState): Page & {index: number; count: number; top: number} {
	const {records, today} = state;
	const {width, height} = pageSize(state);
	const reading = readingOf(state);
	const subjects = reading.kind === 'statistics' ? subjectsOf(records) : undefined;
	const count = subjects?.length ?? 1;
	const index = pageIndexOf(reading, count);
	const page = subjects ? statisticsPage(subjects[index] as Subject, records, today, width) : onlyPageOf(state, width);
	return {...page, index, count, top: topOf(reading, page.lines.length - height)};
}
