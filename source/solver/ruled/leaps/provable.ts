import type {Cell} from '../../../board/grid.js';
import {type RuledRoom, trapsOf} from '../../../board/rules/room.js';
import {type Sight, seen} from '../../../board/rules/sight.js';
import {closePairs} from '../engine/pairs.js';
import {knowledgeOf} from '../reading.js';
import {Layouts} from '../search/layouts.js';
import {sureTiles} from '../search/long-proof.js';
import {open} from './ripple.js';

/** Well under what `leapsIn` allows a question, so that it finds what this does. */
const stepsPerQuestion = 2_000;

/** The sight with the numbers of these open tiles hidden, as by fog. */
export function withoutClues(sight: Sight, cells: readonly Cell[]): Sight {
	return {...sight, shown: sight.shown.map((shown, cell) => (cells.includes(cell) ? null : shown))};
}

/** Whether proofs alone open every safe tile from here, in whatever order they are made. Where that is hard to tell, false. */
export function isProvable(room: RuledRoom, sight: Sight): boolean {
	const knowledge = knowledgeOf(sight);
	const model = {traps: trapsOf(room), secrets: []};
	knowledge.found.push(...knowledge.frame.floor.filter(cell => sight.tiles[cell] === seen.safe));
	while (knowledge.tilesLeft > knowledge.trapsLeft) {
		closePairs(knowledge);
		if (knowledge.found.length === 0) {
			const safe = knowledge.undecidedTiles().filter(cell => !model.traps[cell]);
			const [cell] = sureTiles(new Layouts(knowledge, undefined, model), model, safe, stepsPerQuestion);
			if (cell === undefined) return false;
			knowledge.found.push(cell);
		}
		for (const cell of knowledge.found.splice(0)) open(knowledge, room, cell);
	}
	return true;
}
