import type {AppState} from '../../state/app-state.js';
import {screenOf} from '../../state/stack.js';
import {flowed, type Line, paragraphs} from '../../state/words.js';
import type {Note, PanelPart} from '../play/play-view.js';
import {playedOf, shownOf} from '../play/shown.js';
import {blankLine, definitions, type Page} from './page.js';

function partLines({heading, tone = 'yellow', sketch = [], text, items = []}: PanelPart, width: number): Line[] {
	return [
		...paragraphs([{text: heading, tone, strong: true}], width),
		...sketch.map((row): Line => [{text: row, tone: 'cyan'}]),
		...paragraphs(text, width),
		...definitions(items, width),
	];
}

function fullNote(note: Note, width: number): Line[] {
	return 'items' in note ? flowed(note.items[0] ?? [], width) : paragraphs(note.sentences.slice(0, 1), width);
}

/** All that the screen beneath may have had no room for: the whole message, the panel and the notes. */
export function detailsPage(state: AppState, width: number): Page {
	const beneath = {...state, stack: state.stack.slice(0, -1), messages: screenOf(state, 'details')?.said ?? []};
	const view = (beneath.stack.at(-1)?.kind === 'map' ? playedOf(beneath)?.map?.() : shownOf(beneath))?.view();
	const {speech = [], panel = [], notes = []} = view ?? {};
	const told = panel.flatMap(({text}) => text.map(span => span.text)).join(' ');
	const isNews = (note: Note): boolean =>
		!note.instead && ('items' in note || !note.sentences.some(({text}) => told.includes(text)));
	const blocks = [
		paragraphs(speech, width),
		notes.filter(isNews).flatMap(note => fullNote(note, width)),
		...panel.map(part => partLines(part, width)),
	].filter(block => block.length > 0);
	const id = panel.find(({picture}) => picture !== undefined)?.picture;
	return {
		title: 'Info',
		picture: id === undefined ? undefined : {id},
		lines:
			blocks.length > 0
				? blocks.flatMap(block => [blankLine, ...block]).slice(1)
				: [[{text: 'There is nothing more to tell.'}]],
	};
}
