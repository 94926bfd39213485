import type {AppState} from '../../../app/app-state.js';
import {whyButton} from '../../../app/room/views/aids.js';
import type {ButtonView, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import {shortProof} from '../../../room/explain/explain.js';
import {factsIn, type Moment, type OwnMoment, type RoomReview} from '../../../room/review.js';
import {counted} from '../../../text/phrases.js';
import {momentOf, type Reviewing} from '../state/reviewing.js';

const headings = {own: 'Your way', easiest: 'Easiest way'} as const;
const nothing = {own: 'You made no leap.', easiest: 'Plain moves are all that it takes.'} as const;

const copyButton: ButtonView = {label: 'SHARE', rank: 'more', action: {type: 'copy'}};

type AnyMoment = Moment & Partial<OwnMoment>;

/** As in "C3: 2 facts, 14 s". */
function briefOf({kind, cell, play, reason, thought, isHinted}: AnyMoment): string {
	const proven = reason ? `${factsIn(reason)} facts` : 'too hard to check';
	const what = kind === 'guess' ? 'a guess' : kind === 'fatal' ? 'the end' : proven;
	const time = thought !== undefined && `${Math.round(thought / 1000)} s`;
	return `${cellName(play.room, cell)}: ${[what, isHinted && 'hinted', time].filter(Boolean).join(', ')}`;
}

function remarkOn({kind, reason, easier, cell, play}: AnyMoment): string {
	const isInstead = (kind === 'guess' || kind === 'fatal') && reason?.proof.cell !== cell;
	const proof = reason ? `${isInstead ? 'Instead: ' : ''}${shortProof(reason)}` : 'No proof was found.';
	if (!easier) return proof;
	const took = factsIn(easier) === 1 ? 'was plain' : `took ${factsIn(easier)} facts`;
	return `${proof} Easier: ${cellName(play.room, easier.proof.cell)} ${took}.`;
}

function sumOf(moments: readonly Moment[]): string {
	const leaps = moments.filter(({kind}) => kind === 'leap' || kind === 'deep');
	const guesses = moments.filter(({kind}) => kind === 'guess').length;
	const most = Math.max(0, ...leaps.flatMap(({reason}) => (reason ? factsIn(reason) : [])));
	return [counted(leaps.length, 'leap'), most > 2 && `up to ${most} facts`, guesses > 0 && counted(guesses, 'guess')]
		.filter(Boolean)
		.join(', ');
}

export function reviewText(review: RoomReview): string[] {
	return (['own', 'easiest'] as const).flatMap(way => [
		`${headings[way]}: ${sumOf(review[way])}.`,
		...review[way].map((moment, index) => `${index + 1}. ${briefOf(moment)}. ${remarkOn(moment)}`),
	]);
}

/** The moments around the one on show, and the sum of the other way. */
function wayPart({review, way, at}: Reviewing, own: keyof RoomReview, rows: number): PanelPart {
	const from = Math.max(0, Math.min(at - (rows >> 1), review[own].length - rows));
	const lines = review[own].map((moment, index): Span => {
		const isShown = own === way && index === at;
		return {text: `${isShown ? '>' : '-'} ${briefOf(moment)}`, tone: isShown ? 'white' : 'grey', strong: isShown};
	});
	return {
		heading: headings[own],
		text: [{text: sumOf(review[own])}, ...(own === way ? lines.slice(from, from + rows) : [])],
	};
}

/** The screen of play, as it shows one moment of a review. The room's rules stay in sight. */
export function reviewed(view: PlayView, state: AppState, reviewing: Reviewing): PlayView {
	const {review, way, at} = reviewing;
	const moment = momentOf(reviewing);
	const place = moment ? ` ${at + 1}/${review[way].length}` : '';
	const rows = Math.max(3, state.terminal.height - 21);
	const rules = view.panel?.filter(({example}) => example === undefined) ?? [];
	return {
		...view,
		title: [{text: `${headings[way]}${place}`, strong: true}],
		tags: [],
		gauges: view.gauges.slice(0, 1),
		panel: [...rules, wayPart(reviewing, 'own', rows), wayPart(reviewing, 'easiest', rows)],
		speech: spokenSpans(state, [
			{text: moment ? `${briefOf(moment)}. ${remarkOn(moment)}` : nothing[way], isStep: true},
		]),
		buttons: [
			{label: 'NEXT', rank: 'main', action: {type: 'review-step', by: 1}},
			{label: 'PREV', action: {type: 'review-step', by: -1}},
			{label: way === 'own' ? 'EASIEST' : 'YOURS', id: 'way', action: {type: 'review-way'}},
			{label: 'REPLAY', action: {type: 'watch'}},
			whyButton,
			{label: 'BACK', action: {type: 'review'}},
			...view.buttons
				.filter(({rank}) => rank === 'more')
				.map(button => (button.label === 'REPLAY' ? copyButton : button)),
		],
	};
}
