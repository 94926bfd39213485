import type {AppState} from '../../../app/app-state.js';
import {screenOf} from '../../../app/stack.js';
import {captioned, countOf} from '../../../app/views/pages/drawings.js';
import {tiles} from '../../../app/views/pages/meters.js';
import {type Definition, type Page, prose} from '../../../app/views/pages/page.js';
import {cardColumns, cardGrid, type PageCard, termCard} from '../../../app/views/pages/sheet.js';
import {percentText, type Tone} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {speedText} from '../../../game/figures.js';
import type {Replay} from '../../../game/replay.js';
import {percentage} from '../../../solver/sums/explain/wording.js';
import {counted} from '../../../text/phrases.js';
import {timeText} from '../../../text/time.js';
import {isGuess, isMistake, kindNames, type Moment} from '../analysis/moment.js';
import type {Review} from '../analysis/review.js';
import {momentSketch} from './sketches.js';
import {paceWords} from './speed.js';

export const resultWords = {won: 'Won', lost: 'Lost', unfinished: 'Unfinished'} as const;

const guessWords: Readonly<Record<number, string>> = {1: 'the one guess', 2: 'both guesses'};

export function toneOf(moment: Moment): Tone {
	return moment.isFatal ? 'red' : isMistake(moment) ? 'yellow' : 'cyan';
}

export function momentText(moment: Moment): string {
	const {kind, step, time, sentence, isFatal} = moment;
	if (kind === 'waste' || kind === 'slow' || kind === 'shortcut') return sentence;
	const luck = isGuess(moment) && !isFatal ? ' It came off.' : '';
	return `Move ${step + 1}, at ${(time / 1000).toFixed(1)}s. ${sentence}${luck}`;
}

export function summaryText({result, elapsed, judged}: Replay, {moments, survival, unjudged}: Review): string {
	const mistakes = moments.filter(isMistake).length;
	const guesses = moments.filter(isGuess).length;
	const chance = percentage({chance: survival, isExact: true});
	return [
		`${resultWords[result]} after ${timeText(elapsed)}, with ${mistakes === 0 ? 'no mistake' : counted(mistakes, 'mistake')}.`,
		guesses === 0
			? 'No guess was made.'
			: judged
				? 'The game was judged, so no guess was left to luck.'
				: `The chance of surviving ${guessWords[guesses] ?? `all ${guesses} guesses`} was ${chance}.`,
		...(unjudged > 0 ? [`On so large a board, ${counted(unjudged, 'move')} went unjudged.`] : []),
	].join(' ');
}

function numberRows({numbers}: Review): Definition[] {
	const {elapsed, estimate, bbbv, solved, bbbvPerSecond, efficiency, clicks, buttons} = numbers;
	return [
		['Time', `${timeText(elapsed)}${estimate === undefined ? '' : `; ${timeText(estimate)} for the whole board`}`],
		['3BV', solved === bbbv ? String(bbbv) : `${solved} of ${bbbv}`],
		['3BV/s', speedText(bbbvPerSecond)],
		['Efficiency', percentText(efficiency)],
		['Clicks', `${clicks}: ${buttons.left} left, ${buttons.right} right, ${buttons.chord} chord`],
		['No effect', String(buttons.wasted)],
	];
}

/** For those who compare with other programs, so only on asking. */
function rankingRows({numbers}: Review): Definition[] {
	const {zini, islands, correctness, throughput, rqp, stnb} = numbers;
	const rows = Object.entries({Correctness: correctness, Throughput: throughput, RQP: rqp, STNB: stnb});
	return [
		['ZiNi', `${zini} (greedy)`],
		['Islands', String(islands)],
		...rows.flatMap(([name, value]): Definition[] => (value === undefined ? [] : [[name, value.toFixed(2)]])),
	];
}

const mostSketches = 40;

export function reportPage(state: AppState, {width}: Size): Page {
	const {replay, review, board, isSpeed, speedStudy} = screenOf(state, 'replay') ?? {};
	const said = (text: string): PageCard => ({body: inner => prose(inner, text)});
	if (!replay || !review || !board)
		return {title: 'Review', lines: cardColumns([said('The review is not ready yet.')], width)};
	const {numbers, moments} = review;
	const mistakes = moments.filter(isMistake).length;
	const figures = [
		['3BV/s', speedText(numbers.bbbvPerSecond), 'cyan'],
		['efficiency', percentText(numbers.efficiency), 'yellow'],
		countOf(mistakes, 'mistake', mistakes > 0 ? 'red' : 'green'),
		countOf(numbers.clicks, 'click'),
		['3BV', numbers.solved],
	] as const;
	const cardOf = (moment: Moment, at: number): PageCard => {
		const words = said(momentText(moment)).body;
		const isDrawn = moment.kind !== 'waste' && at < mostSketches;
		return {
			title: kindNames[moment.kind],
			tone: toneOf(moment),
			body: inner => (isDrawn ? captioned(momentSketch(board.field, moment), words, inner) : words(inner)),
		};
	};
	const speed = isSpeed ? speedStudy : undefined;
	const verdict = said(
		speed
			? paceWords(speed)
					.map(({text}) => text)
					.join(' ')
			: summaryText(replay, review),
	);
	return {
		title: 'Review',
		lines: [
			...tiles(figures, width),
			...cardColumns([verdict], width),
			...cardGrid((speed?.moments ?? moments).map(cardOf), width, 52),
			...cardGrid(
				[...termCard('Figures', numberRows(review)), ...termCard('As other programs count', rankingRows(review))],
				width,
				36,
			),
		],
	};
}

function rowLine([term, meaning]: Definition): string {
	return `${term}: ${meaning}.`;
}

export function rankingLines(review: Review): string[] {
	return rankingRows(review).map(rowLine);
}

/** The same, with a line to each thing, for a listener or a pipe. */
export function reportLines(replay: Replay, review: Review): string[] {
	const rows = numberRows(review).map(rowLine);
	return [summaryText(replay, review), ...rows, ...review.moments.map(momentText)];
}
