import type {Size} from '../../board/grid.js';
import type {Mode} from '../mode.js';
import {loadedModes} from '../registry.js';
import {rememberLast} from '../remember-last.js';
import type {Block, Definition, Page} from '../views/pages/page.js';
import {cardBlock, cardColumns, centredDown, type PageCard, termCard} from '../views/pages/sheet.js';
import type {ButtonView} from '../views/play/play-view.js';
import type {Preview} from '../views/previews/preview.js';
import {type Chapter, chaptersIn} from './contents.js';

export type CodexEntry = {
	readonly id: string;
	readonly name: string;
	readonly text: string;
	/** In place of the text, in a list. */
	readonly line?: string;
	/** Lines of a picture, to be shown as they are, and what it shows. */
	readonly example?: {readonly picture: readonly string[]; readonly text: string};
};

export type CodexSection = {
	/** What one entry is, as in "rule". */
	readonly type: string;
	readonly title: string;
	readonly entries: () => readonly CodexEntry[];
	/** Its own page, if there is room for more than names and sentences. */
	readonly drawn?: (entries: readonly CodexEntry[], width: number) => Block | undefined;
	/** The page of an entry that has an example. */
	readonly card?: (entry: CodexEntry, height: number) => PageCard;
	readonly button?: (entry: CodexEntry) => ButtonView;
	/** For the codex's entry in the menu. */
	readonly preview?: () => Partial<Preview>;
};

export function codexSections(): CodexSection[] {
	return loadedModes().flatMap(({codex = []}) => codex);
}

/** A section as a whole, or one of its entries. */
type CodexPage = {readonly section: CodexSection; readonly entries: readonly CodexEntry[]; readonly entry?: CodexEntry};

/** A page that lists each section, and after it one for each entry that has an example. */
const pagesOf = rememberLast((modes: readonly Mode[]): CodexPage[] =>
	modes
		.flatMap(({codex = []}) => codex)
		.flatMap(section => {
			const entries = section.entries();
			return [{section, entries}, ...entries.filter(({example}) => example).map(entry => ({section, entries, entry}))];
		}),
);

export function codexChapters(): Chapter[] {
	return chaptersIn(
		pagesOf(loadedModes()),
		({section}) => section.title,
		({section, entry}) => entry?.name ?? `All ${section.title.toLowerCase()}`,
	);
}

export function codexPage({width, height}: Size, index: number): Page {
	const {section, entries, entry} = pagesOf(loadedModes())[index] as CodexPage;
	const {title, drawn, button} = section;
	const card = entry && section.card?.(entry, height - 2);
	if (!entry || !card) {
		const brief = ({name, line, text}: CodexEntry): Definition => [name, line ?? text];
		return {
			title: `Codex: ${title}`,
			lines: drawn?.(entries, width) ?? cardColumns(termCard(title, entries.map(brief)), width),
		};
	}
	return {
		title: `Codex: ${entry.name}`,
		lines: cardBlock(card, width, height, centredDown(card.body(width - 2), height - 2)),
		...(button && {buttons: [button(entry)]}),
	};
}

/** Every list of the codex, a line an entry. */
export function codexLines(): string[] {
	return codexSections().flatMap(({title, entries}) => [
		`${title}:`,
		...entries().map(({id, name, text}) => `${name} (${id}): ${text}`),
	]);
}
