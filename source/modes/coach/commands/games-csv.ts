import {figuresFrom} from '../../../game/figures.js';
import {lossOf, type PastGame} from '../../../game/history.js';
import {kindOf, layoutTitle} from '../../../game/setup.js';
import {type ClassicRecords, efficiencyOf, speedOf} from '../../../game/tallies.js';

const columns = [
	...['id', 'date', 'board', 'width', 'height', 'mines', 'noGuess', 'level', 'standing', 'result', 'cause'],
	...['seconds', 'estimatedSeconds', 'bbbv', 'bbbvSolved', 'bbbvPerSecond', 'efficiency', 'zini'],
	...['clicks', 'left', 'right', 'chord', 'wasted', 'usedFlags', 'mistakes', 'survival'],
	...['standard', 'judged'],
] as const;

type Value = string | number | boolean | undefined;
type Row = Partial<Record<(typeof columns)[number], Value>> & {readonly id: string; readonly date: string};

/** What is unknown stays empty, since a spreadsheet would take a dash for the start of a formula. */
export function csvCell(value: Value): string {
	const text = typeof value === 'number' ? String(Number(value.toFixed(3))) : String(value ?? '');
	const inert = /^[\s=+\-@]/.test(text) ? `'${text}` : text;
	return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function rowOf(game: PastGame): Row {
	const {seconds, estimate, bbbvPerSecond, efficiency} = figuresFrom(game);
	return {
		...{standard: false, judged: false},
		...{...game.findings, ...game, board: layoutTitle(game), result: game.status, cause: lossOf(game)},
		...{seconds, estimatedSeconds: estimate && estimate / 1000, bbbvSolved: game.solved, bbbvPerSecond, efficiency},
	};
}

/** The games from before the history was kept, as far as the records still list them. */
function olderRows({boards, recent}: ClassicRecords): Row[] {
	const best = boards.flatMap(tally =>
		tally.best.map(result => ({...result, ...kindOf(tally), standing: 'ranked', won: true})),
	);
	return [...recent.toReversed(), ...best].map(game => ({
		...{...game, board: layoutTitle(game), result: game.won ? 'won' : 'lost', seconds: game.elapsed / 1000},
		...(game.won && {bbbvSolved: game.bbbv, bbbvPerSecond: speedOf(game), efficiency: efficiencyOf(game)}),
	}));
}

/** A line of headings, and then a line a game, oldest first. */
export function gamesCsv(records: ClassicRecords, games: readonly PastGame[]): string[] {
	const known = new Set(games.map(({id}) => id));
	const older = new Map(olderRows(records).flatMap(row => (known.has(row.id) ? [] : [[row.id, row] as const])));
	const rows = [...[...older.values()].sort((a, b) => a.date.localeCompare(b.date)), ...games.map(rowOf)];
	return [columns.join(), ...rows.map(row => columns.map(column => csvCell(row[column])).join())];
}
