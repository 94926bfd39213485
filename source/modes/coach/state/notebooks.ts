import * as v from 'valibot';
import {areaOf, largestSide} from '../../../board/grid.js';
import {wholeNumber} from '../../../board/schema.js';
import type {GameNote} from '../../../game/history.js';
import {presets} from '../../../game/setup.js';
import {patterns} from '../../../solver/sums/patterns/list.js';
import {gameNotes} from '../../../storage/game-notes.js';
import type {Notebook} from '../../../storage/notebook.js';
import {dateSchema, idSchema} from '../../../storage/salvage.js';
import type {Storage} from '../../../storage/storage.js';
import type {DrillNote} from '../drills/training.js';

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
	const sprint = v.object({type: v.literal('sprint'), date: dateSchema(), right: wholeNumber(), noFlags: v.boolean()});
	return v.union([done, card, sprint]);
}

export type Notebooks = {readonly games: Notebook<GameNote>; readonly drills: Notebook<DrillNote>};

export function notebooksIn(storage: Storage): Notebooks {
	return {
		games: storage.notebook(gameNotes),
		drills: storage.notebook({name: 'drills.jsonl', schema: drillNoteSchema}),
	};
}
