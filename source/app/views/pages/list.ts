import type {Size} from '../../../board/grid.js';
import {reportPage} from '../../../modes/coach/views/report.js';
import {buildPage, delveHelpPage, delveLegendPage} from '../../../modes/delve/views/pages.js';
import {delveSummaryPage} from '../../../modes/delve/views/summary.js';
import {codexPage} from '../../../modes/rooms/views/codex.js';
import type {AppState, ScreenKind} from '../../app-state.js';
import {rulesPage} from '../../room/views/pages.js';
import {legendPage, logPage, summaryPage} from '../../run/views/pages.js';
import {shownScreen} from '../../stack.js';
import {detailsPage} from './details.js';
import {helpPage} from './help.js';
import type {Page} from './page.js';
import {statisticsPage} from './statistics.js';

/** A line for each screen of text. Those that are books have their chapters in state/reader/contents.ts. */
const pages: {readonly [Kind in ScreenKind]?: (state: AppState, room: Size, index: number) => Page} = {
	help: (state, room, index) => helpPage(state, room, index),
	statistics: (state, room, index) => statisticsPage(state, room, index),
	codex: (_state, room, index) => codexPage(room, index),
	details: (state, {width}) => detailsPage(state, width),
	report: (state, room) => reportPage(state, room),
	rules: (state, room) => rulesPage(state, room),
	build: (state, {width}) => buildPage(state, width),
	'delve-help': (state, room) => delveHelpPage(state, room),
	'delve-legend': (state, {width}) => delveLegendPage(state, width),
	'delve-summary': (state, room) => delveSummaryPage(state, room),
	legend: (state, {width}) => legendPage(state, width),
	log: (state, {width}) => logPage(state, width),
	summary: (state, room) => summaryPage(state, room),
};

export function pageFor(state: AppState, room: Size, index: number): Page | undefined {
	return pages[shownScreen(state).kind]?.(state, room, index);
}
