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

const ways = ['own', 'easiest'] as const;
const headings = {own: 'Your way', easiest: 'Easiest way'} as const;

const copyButton: ButtonView = {label: 'SHARE', rank: 'more', action: {type: 'copy'}};

type AnyMoment = Moment & Partial<OwnMoment>;

/** As in "C3: 2 facts, 14s". */
function briefOf({kind, cell, play, reason, thought, isHinted}: AnyMoment): string {
	const proven = reason ? `${factsIn(reason)} facts` : 'too hard to check';
	const what = kind === 'guess' ? 'a guess' : kind === 'fatal' ? 'the end' : proven;
	const time = thought !== undefined && `${Math.round(thought / 1000)}s`;
	return `${cellName(play.room, cell)}: ${[what, isHinted && 'hinted', time].filter(Boolean).join(', ')}`;
}

function remarkOn({kind, reason, easier, cell, play}: AnyMoment): string {
	const isInstead = (kind === 'guess' || kind === 'fatal') && reason?.proof.cell !== cell;
	const proof = reason ? `${isInstead ? 'Instead: ' : ''}${shortProof(reason)}` : 'No proof was found.';
	if (!easier) return proof;
	const took = factsIn(easier) === 1 ? 'was plain' : `took ${factsIn(easier)} facts`;
	return `${proof} Easier: ${cellName(play.room, easier.proof.cell)} ${took}.`;
}

function sumOf(review: RoomReview, way: Reviewing['way']): string {
	const moments: readonly Moment[] = review[way];
	const leaps = moments.filter(({kind}) => kind === 'leap' || kind === 'deep');
	const guesses = moments.filter(({kind}) => kind === 'guess').length;
	const most = Math.max(0, ...leaps.flatMap(({reason}) => (reason ? factsIn(reason) : [])));
	return [
		counted(leaps.length, 'leap'),
		most > 2 && `up to ${most} facts`,
		guesses > 0 && counted(guesses, 'guess'),
		way === 'easiest' && review.sticks && 'then a guess',
	]
		.filter(Boolean)
		.join(', ');
}

function noLeapIn({review, way}: Reviewing): string {
	if (way === 'own') return 'You made no leap.';
	return review.sticks ? 'No leap helps: this room needs a guess.' : 'Plain moves are all that it takes.';
}

export function reviewText(review: RoomReview): string[] {
	return ways.flatMap(way => [
		`${headings[way]}: ${sumOf(review, way)}.`,
		...review[way].map((moment, index) => `${index + 1}. ${briefOf(moment)}. ${remarkOn(moment)}`),
	]);
}

/** Both ways in sum, and the moments of this one from just before the one on show, as far as there is room. */
function wayParts({review, way, at}: Reviewing): PanelPart[] {
	const lines = review[way].map(
		(moment, index): Span => ({
			text: `${index + 1}. ${briefOf(moment)}`,
			tone: index === at ? 'white' : 'grey',
			strong: index === at,
		}),
	);
	const sums = ways.map(each => ({heading: headings[each], text: [{text: sumOf(review, each)}]}));
	return [...sums, {heading: 'Leap by leap', tone: 'grey', text: lines.slice(Math.max(0, at - 2)), isExtra: true}];
}

/** The screen of play, as it shows one moment of a review. The room's rules stay in sight. */
export function reviewed(view: PlayView, state: AppState, reviewing: Reviewing): PlayView {
	const {review, way, at} = reviewing;
	const moment = momentOf(reviewing);
	const place = moment ? ` ${at + 1}/${review[way].length}` : '';
	const rules = view.panel?.filter(({example}) => example === undefined) ?? [];
	return {
		...view,
		title: [{text: `${headings[way]}${place}`, strong: true}],
		tags: [],
		gauges: view.gauges.slice(0, 1),
		panel: [...rules, ...wayParts(reviewing)],
		speech: spokenSpans(state, [
			{text: moment ? `${briefOf(moment)}. ${remarkOn(moment)}` : noLeapIn(reviewing), isStep: true},
		]),
		buttons: [
			{label: 'NEXT', rank: 'main', key: 'Right', action: {type: 'review-step', by: 1}},
			{label: 'PREV', key: 'Left', action: {type: 'review-step', by: -1}},
			{label: way === 'own' ? 'EASY' : 'YOURS', id: 'way', action: {type: 'review-way'}},
			{label: 'REPLAY', action: {type: 'watch'}},
			whyButton,
			{label: 'BACK', action: {type: 'review'}},
			...view.buttons
				.filter(({rank}) => rank === 'more')
				.map(button => (button.action.type === 'watch' ? copyButton : button)),
		],
	};
}
