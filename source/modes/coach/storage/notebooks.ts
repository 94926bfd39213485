import * as v from 'valibot';
import {areaOf, largestSide} from '../../../board/grid.js';
import {wholeNumber} from '../../../board/schema.js';
import {gameStatuses} from '../../../game/game.js';
import {levels, presets} from '../../../game/setup.js';
import {patterns} from '../../../solver/sums/patterns/list.js';
import type {Disk} from '../../../storage/disk.js';
import {Notebook} from '../../../storage/notebook.js';
import {dateSchema, idSchema} from '../../../storage/salvage.js';
import {type GameNote, standings} from '../analysis/history.js';
import {causes} from '../analysis/judge.js';
import type {DrillNote} from '../drills/training.js';

function gameNoteSchema(): v.GenericSchema<unknown, GameNote> {
	const [whole, side, id] = [wholeNumber(), wholeNumber(1, largestSide), idSchema()];
	return v.variant('type', [
		v.object({
			...{type: v.literal('game'), id, date: dateSchema(), width: side, height: side, mines: whole},
			...{noGuess: v.boolean(), level: v.optional(v.picklist(levels))},
			...{standing: v.picklist(standings), status: v.picklist(gameStatuses), usedFlags: v.boolean()},
			...{elapsed: whole, bbbv: whole, solved: whole, given: whole, clicks: whole},
			...{left: whole, right: whole, chord: whole, wasted: whole},
		}),
		v.object({
			...{type: v.literal('review'), id, zini: whole, cause: v.optional(v.picklist(causes)), mistakes: whole},
			survival: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
			timings: v.record(v.string(), v.tuple([whole, whole])),
		}),
	]);
}

function drillNoteSchema(): v.GenericSchema<unknown, DrillNote> {
	const common = {date: dateSchema(), pattern: v.picklist(patterns.map(({id}) => id))};
	const [side, cells] = [wholeNumber(1, largestSide), v.array(wholeNumber())];
	const card = v.pipe(
		v.object({
			...{type: v.literal('card'), ...common, id: idSchema(), width: side, height: side, goal: cells, clues: cells},
			tiles: v.pipe(v.string(), v.regex(/^[.*]*$/), v.maxLength(areaOf(presets.expert))),
			cover: v.string(),
		}),
		v.check(({tiles, cover, goal, clues, ...size}) => {
			const fits = (mark: string, cell: number): boolean => mark === '.' || mark === (tiles[cell] === '*' ? 'A' : 'o');
			const isWhole = tiles.length === areaOf(size) && cover.length === tiles.length && [...cover].every(fits);
			return isWhole && [...goal, ...clues].every(cell => cell < tiles.length);
		}),
	);
	const done = v.object({
		type: v.literal('try'),
		...common,
		card: v.optional(idSchema()),
		isRight: v.boolean(),
		time: wholeNumber(),
	});
	return v.union([done, card]);
}

export type Notebooks = {readonly games: Notebook<GameNote>; readonly drills: Notebook<DrillNote>};

/** Every classic game, and every drill. They are apart from the records, so that a move never touches them. */
export function notebooksOn(disk: Disk): Notebooks {
	return {
		games: new Notebook('games.jsonl', gameNoteSchema, disk),
		drills: new Notebook('drills.jsonl', drillNoteSchema, disk),
	};
}
