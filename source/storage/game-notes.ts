import * as v from 'valibot';
import {wholeNumber} from '../board/schema.js';
import {kindEntries} from '../formats/game-schema.js';
import {gameStatuses} from '../game/game.js';
import {causes, type GameNote, standings} from '../game/history.js';
import type {NotebookFormat} from './notebook.js';
import {dateSchema, idSchema} from './salvage.js';

function gameNoteSchema(): v.GenericSchema<unknown, GameNote> {
	const [whole, id] = [wholeNumber(), idSchema()];
	return v.variant('type', [
		v.object({
			...{type: v.literal('game'), id, date: dateSchema(), ...kindEntries()},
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

/** Every classic game. It is apart from the records, so that a move never touches it. */
export const gameNotes: NotebookFormat<GameNote> = {name: 'games.jsonl', schema: gameNoteSchema};
