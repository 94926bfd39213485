import {cellName, parseCell} from '../../../board/coordinates.js';
import {rowsOf} from '../../../board/field.js';
import {centreOf, pointOf} from '../../../board/grid.js';
import {printLine} from '../../../cli/output.js';
import {gameIdOf} from '../../../formats/game-id.js';
import {dealField, dealRefusal, tryRange} from '../../../game/deal.js';
import {checkSetup, layoutTitle, type Setup} from '../../../game/setup.js';
import {InputError} from '../../../text/input-error.js';

export type GenerateOptions = {
	readonly setup: Setup;
	readonly seed: string;
	/** The first cell's name; the centre by default. */
	readonly start?: string | undefined;
	readonly count: number;
	readonly json: boolean;
};

/** Without `json`, a board is a title line and its rows, so that one board saved to a file can be played. */
export function runGenerate({setup, seed, start: startName, count, json}: GenerateOptions): void {
	checkSetup(setup);
	tryRange(setup);
	const {width, height, mines} = setup;
	const start = startName === undefined ? centreOf(setup) : parseCell(setup, startName);
	const firstCell = cellName(setup, start);

	for (let index = 0; index < count; index++) {
		// The first board is the one that play deals from this seed.
		const field = dealField(setup, index === 0 ? seed : `${seed}/${index + 1}`, start);
		if (!field) throw new InputError(dealRefusal(setup, firstCell));
		const rows = rowsOf(field, field.tiles);
		const gameId = gameIdOf(field, start);
		if (json) {
			printLine(JSON.stringify({width, height, mines, rows, start: pointOf(field, start), gameId}));
		} else {
			const title = `${layoutTitle(setup)}, first cell ${firstCell}, game ID ${gameId}`;
			printLine([...(index > 0 ? [''] : []), title, ...rows].join('\n'));
		}
	}
}
