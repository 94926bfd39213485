import type {AppState} from '../../app-state.js';
import {ruledRoomOf} from '../../room/state/in-play.js';
import {ruleCards} from '../../room/views/pages.js';
import {screenOf} from '../../stack.js';
import {flowed, type Line, paragraphs} from '../../words.js';
import {portraitSize} from '../picture-sizes.js';
import {isToldIn, type Note, type PanelPart} from '../play/play-view.js';
import {playPresenterOf, shownPresenterOf} from '../play/shown.js';
import {captioned, picture} from './drawings.js';
import {type Block, type Page, prose} from './page.js';
import {cardColumns, type PageCard, spaced, terms} from './sheet.js';

function partCard({heading, tone, picture: id, text, items = []}: PanelPart, hasPictures: boolean): PageCard {
	const words = (width: number): Block => paragraphs(text, width);
	return {
		title: heading || undefined,
		tone,
		body: width => [
			...(id === undefined || !hasPictures ? words(width) : captioned(picture(id, portraitSize), words, width, 14)),
			...terms(items, width),
		],
	};
}

function fullNote(note: Note, width: number): Line[] {
	return 'items' in note ? flowed(note.items[0] ?? [], width) : paragraphs(note.sentences.slice(0, 1), width);
}

/** All that the screen beneath may have had no room for: the whole message, the panel and the notes. */
export function detailsPage(state: AppState, width: number): Page {
	const beneath = {...state, stack: state.stack.slice(0, -1), messages: screenOf(state, 'details')?.said ?? []};
	const view = (
		beneath.stack.at(-1)?.kind === 'map' ? playPresenterOf(beneath)?.map?.() : shownPresenterOf(beneath)
	)?.view();
	const {speech = [], panel = [], notes = []} = view ?? {};
	const isNews = (note: Note): boolean => !note.instead && !panel.some(part => isToldIn(part, note));
	const news = (inner: number): Block =>
		spaced(
			paragraphs(speech, inner),
			notes.filter(isNews).flatMap(note => fullNote(note, inner)),
		);
	const nothing: PageCard[] = panel.length > 0 ? [] : [{body: inner => prose(inner, 'There is nothing more to tell.')}];
	const room = panel.some(({example}) => example) ? ruledRoomOf(state) : undefined;
	const rules = room ? ruleCards(room) : [];
	const others = panel.filter(({example, id}) => !example && !room?.rules.some(rule => rule.id === id));
	const cards = [...rules, ...others.map(part => partCard(part, width >= 72))];
	const lead = news(width).length > 0 ? [{body: news}] : nothing;
	return {
		title: 'Info',
		lines: [...cardColumns(lead, width), ...cardColumns(cards, width, 37)],
	};
}
