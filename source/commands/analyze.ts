import {rowsOf} from '../board/field.js';
import {pointOf} from '../board/grid.js';
import {counted, InputError} from '../board/text.js';
import {oddsOf} from '../solver/odds/odds.js';
import {type Analysis, analysisOf} from './analysis.js';
import {type FittingOdds, reportOn} from './analysis-report.js';
import {printLine} from './output.js';
import {inputName, readInput} from './read-input.js';

export type AnalyzeOptions = {readonly inputs: readonly string[]; readonly json: boolean};

/** Fields that do not apply are undefined, and so left out. */
function jsonOf(analysis: Analysis, odds?: FittingOdds): string {
	const {width, height, mines, known, start, replay} = analysis;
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
	});
}

/** Prints an answer for each input in turn, and throws an InputError at the first that has none. */
export function runAnalyze({inputs, json}: AnalyzeOptions): void {
	if (inputs.length === 0) throw new InputError('Give a file or a game ID to analyze, or "-" for standard input.');
	for (const [index, input] of inputs.entries()) {
		const content = readInput(input);
		const analysis = analysisOf(content);
		const odds = analysis.position && oddsOf(analysis.position);
		if (odds?.kind === 'impossible') {
			const layout = `no layout of ${counted(analysis.mines, 'mine')} fits its numbers`;
			throw new InputError(`The position in ${inputName(input)} is impossible: ${layout}.`);
		}
		if (index > 0 && !json) printLine();
		printLine(json ? jsonOf(analysis, odds) : reportOn(inputName(input), content, analysis, odds));
	}
}
