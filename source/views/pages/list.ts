import type {AppState, ScreenKind} from '../../state/app-state.js';
import {shownScreen} from '../../state/stack.js';
import {reportPage} from '../coach/report.js';
import {buildPage, delveHelpPage, delveLegendPage} from '../delve/pages.js';
import {delveSummaryPage} from '../delve/summary.js';
import {codexBook, rulesPage} from '../rooms/pages.js';
import {legendPage, logPage, summaryPage} from '../run/pages.js';
import {detailsPage} from './details.js';
import {helpPage} from './help.js';
import type {Book, Page} from './page.js';
import {statisticsBook} from './statistics.js';

const alone = (page: Page): Book => ({count: 1, pageAt: () => page});

/** A line for each screen of text. */
const books: {readonly [Kind in ScreenKind]?: (state: AppState, width: number) => Book} = {
	help: (state, width) => alone(helpPage(state, width)),
	details: (state, width) => alone(detailsPage(state, width)),
	statistics: (state, width) => statisticsBook(state, width),
	report: (state, width) => alone(reportPage(state, width)),
	rules: (state, width) => alone(rulesPage(state, width)),
	codex: (_state, width) => codexBook(width),
	build: (state, width) => alone(buildPage(state, width)),
	'delve-help': (state, width) => alone(delveHelpPage(state, width)),
	'delve-legend': (state, width) => alone(delveLegendPage(state, width)),
	'delve-summary': (state, width) => alone(delveSummaryPage(state, width)),
	legend: (state, width) => alone(legendPage(state, width)),
	log: (state, width) => alone(logPage(state, width)),
	summary: (state, width) => alone(summaryPage(state, width)),
};

export function bookFor(state: AppState, width: number): Book | undefined {
	return books[shownScreen(state).kind]?.(state, width);
}
