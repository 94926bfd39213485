import {rowsOf} from '../../../board/field.js';
import {pointOf, type Size} from '../../../board/grid.js';
import {printLine} from '../../../cli/output.js';
import {inputName, readInput} from '../../../cli/read-input.js';
import {oddsOf} from '../../../solver/sums/odds/odds.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import {isGuess, isMistake, type Moment} from '../analysis/moment.js';
import type {Review} from '../analysis/review.js';
import {type Analysis, analysisOf} from './analysis.js';
import {type FittingOdds, reportOn} from './analysis-report.js';
import {roomAnswer} from './analysis-room.js';
import {certaintiesIn, uncountedJson, uncountedReport} from './analysis-uncounted.js';

export type AnalyzeOptions = {readonly inputs: readonly string[]; readonly json: boolean};

/** Moves are counted from 1, as a replay shows them. */
function reviewFields(size: Size, {numbers, moments, survival, unjudged}: Review): object {
	const {solved, buttons, zini, bbbvPerSecond, efficiency, estimate, islands, correctness, throughput, rqp, stnb} =
		numbers;
	const fieldsOf = ({step, cells: [cell = 0], kind, risk, lesson, sentence}: Moment): object => ({
		...{move: step + 1, cell: pointOf(size, cell), kind, risk, pattern: lesson?.pattern, text: sentence},
	});
	const fatal = moments.find(({isFatal}) => isFatal);
	return {
		...{bbbvSolved: solved, clicks: buttons, zini, bbbvPerSecond: bbbvPerSecond ?? null, efficiency},
		...{
			islands,
			correctness: correctness ?? null,
			throughput: throughput ?? null,
			rqp: rqp ?? null,
			stnb: stnb ?? null,
		},
		estimatedSeconds: estimate && Math.round(estimate) / 1000,
		mistakes: moments.filter(isMistake).map(fieldsOf),
		guesses: moments.filter(isGuess).map(fieldsOf),
		survival,
		verdict: fatal && fieldsOf(fatal),
		unjudged: unjudged || undefined,
	};
}

/** Fields that do not apply are undefined, and so left out. */
function jsonOf(analysis: Analysis, odds?: FittingOdds): string {
	const {width, height, mines, known, start, replay, review} = analysis;
	return JSON.stringify({
		width,
		height,
		mines,
		rows: known && rowsOf(analysis, known.board.field.tiles),
		bbbv: known?.bbbv,
		openings: known?.openings,
		start: start === undefined ? undefined : pointOf(analysis, start),
		odds: odds && Array.from({length: height}, (_, y) => odds.chances.slice(y * width, (y + 1) * width)),
		estimate: odds?.kind === 'estimate' || undefined,
		result: replay?.result,
		seconds: replay && Math.round(replay.elapsed) / 1000,
		...(review && reviewFields(analysis, review)),
	});
}

function impossible(input: string, mines: string): InputError {
	return new InputError(`The position in ${inputName(input)} is impossible: no layout of ${mines} fits its numbers.`);
}

function answerTo(input: string, json: boolean): string {
	const content = readInput(input);
	if (content.kind === 'rooms')
		return content.rooms.map(room => roomAnswer(inputName(input), room, json)).join(json ? '\n' : '\n\n');
	if (content.kind === 'position' && content.mines === undefined) {
		const certain = certaintiesIn(content);
		if (!certain) throw impossible(input, 'mines');
		return json ? uncountedJson(content, certain) : uncountedReport(inputName(input), content, certain);
	}
	const analysis = analysisOf(content);
	const odds = analysis.position && oddsOf(analysis.position);
	if (odds?.kind === 'impossible') throw impossible(input, counted(analysis.mines, 'mine'));
	return json ? jsonOf(analysis, odds) : reportOn(inputName(input), content, analysis, odds);
}

/** Prints an answer for each input in turn, and throws an InputError at the first that has none. */
export function runAnalyze({inputs, json}: AnalyzeOptions): void {
	if (inputs.length === 0) throw new InputError('Give a file or a game ID to analyze, or "-" for standard input.');
	for (const [index, input] of inputs.entries()) {
		const answer = answerTo(input, json);
		if (index > 0 && !json) printLine();
		printLine(answer);
	}
}
