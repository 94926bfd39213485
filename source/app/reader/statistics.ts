import {clamp, type Size} from '../../board/grid.js';
import type {Records} from '../../storage/records.js';
import type {Storage} from '../../storage/storage.js';
import type {Entry, Past} from '../app-state.js';
import {loadedModes} from '../registry.js';
import {rememberLast} from '../remember-last.js';
import {type Dashboard, tiles} from '../views/pages/meters.js';
import {built, type Definition, type Page, type PageButton, type Piece} from '../views/pages/page.js';
import {gap, spaced, terms} from '../views/pages/sheet.js';
import type {PreviewFact} from '../views/previews/preview.js';
import {plainText} from '../words.js';
import {type Chapter, chaptersIn} from './contents.js';

export type StatisticsPage = {
	/** Its place among the pages of every mode. A chapter's pages follow one another. */
	readonly order: number;
	readonly chapter: string;
	/** Where its chapter has several. */
	readonly name?: string;
	readonly dashboard: (past: Past) => Dashboard;
	readonly replays?: () => Entry[];
};

export type Statistics = {
	readonly pages: (records: Records) => StatisticsPage[];
	/** Its figures at the head of the first page, and its lines further down. */
	readonly overview?: (past: Past) => {readonly figures?: Dashboard['figures']; readonly lines: readonly Definition[]};
	/** Its lines on the plaque beside the menu. */
	readonly bests?: (records: Records) => PreviewFact[];
	/** What `stats` must read besides the records. */
	readonly recall?: (storage: Storage) => Partial<Past>;
	/** Its fields of `stats --json`, and its lines of `stats --csv`. */
	readonly json: (past: Past) => object;
	readonly csv?: (past: Past) => string[];
};

export function allStatistics(): Statistics[] {
	return loadedModes().flatMap(({statistics}) => statistics ?? []);
}

export const statisticsPages = rememberLast((records: Records): StatisticsPage[] =>
	allStatistics()
		.flatMap(({pages}) => pages(records))
		.sort((a, b) => a.order - b.order),
);

export const statisticsChapters = rememberLast((records: Records): Chapter[] =>
	chaptersIn(
		statisticsPages(records),
		({chapter}) => chapter,
		({chapter, name = chapter}) => name,
	),
);

/** No two cards stand side by side in so few columns, so print reads from top to bottom. */
const widestPrint = 66;

const replaysButton: PageButton = {label: 'REPLAYS', shortLabel: 'WATCH', action: {type: 'replays'}};

export function statisticsPage(past: Past, {width, height}: Size, index: number): Page {
	const {title, figures, body} = (statisticsPages(past.records)[index] as StatisticsPage).dashboard(past);
	const head = tiles(figures, width);
	return {title, lines: [...head, ...body({width, height: height - head.length})], buttons: [replaysButton]};
}

/** Every page as plain text: its figures in words, and its cards without their pictures and bars. */
export function statisticsLines(past: Past, columns: number): string[] {
	const width = clamp(columns - 1, 38, widestPrint);
	return statisticsPages(past.records)
		.flatMap(page => {
			const {title, figures, body} = page.dashboard(past);
			const said = terms(
				figures.map(([label, value]) => [` ${label}`, String(value)]),
				width,
			);
			const cards = body({width, height: 0})
				.map(built)
				.filter(line => !line.some(({inlay}) => inlay));
			return [[{text: title.toUpperCase()}], ...spaced(said, cards)].map(line =>
				plainText(built(line).map((piece: Piece) => (piece.isBar ? gap(piece.text.length) : piece))).trimEnd(),
			);
		})
		.slice(0, -1);
}
