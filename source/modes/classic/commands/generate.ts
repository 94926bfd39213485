import {cellName, parseCell} from '../../../board/coordinates.js';
import {rowsOf} from '../../../board/field.js';
import {centreOf, pointOf} from '../../../board/grid.js';
import type {Batch} from '../../../cli/batch.js';
import {seedAt} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {gameIdOf} from '../../../formats/game-id.js';
import {dealField, dealRefusal, tryRange} from '../../../game/deal.js';
import {checkSetup, layoutTitle, type Setup} from '../../../game/setup.js';
import {InputError} from '../../../text/input-error.js';

/** `start` is the first cell's name; the centre by default. */
type Options = Batch & {readonly setup: Setup; readonly start?: string | undefined};

/** Without `json`, a board is a title line and its rows, so that one board saved to a file can be played. */
export function runGenerate({setup, seed, start: startName, count, json}: Options): void {
	checkSetup(setup);
	tryRange(setup);
	const {width, height, mines} = setup;
	const start = startName === undefined ? centreOf(setup) : parseCell(setup, startName);
	const firstCell = cellName(setup, start);

	for (let index = 0; index < count; index++) {
		const field = dealField(setup, seedAt(seed, index), start);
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
