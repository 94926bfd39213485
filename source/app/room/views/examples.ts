import {rulesOf} from '../../../board/rules/combine.js';
import type {Rule} from '../../../board/rules/rule.js';
import {exampleOf} from '../../../room/teaching.js';
import type {Exhibit} from '../../views/previews/preview.js';
import {ruledBoard} from './board.js';

const examples = new Map<string, Exhibit>();

/** A rule's worked example. */
export function ruleExhibit(id: string): Exhibit {
	const rule = rulesOf([id]).all[0] as Rule;
	if (!examples.has(id)) {
		const board = ruledBoard(exampleOf(rule), 0);
		const tileAt: typeof board.tileAt = cell => {
			const tile = board.tileAt(cell);
			return {...tile, roles: tile.roles.filter(role => role === 'dark' || role === 'light')};
		};
		examples.set(id, {board: {...board, tileAt, hasCursor: false}, caption: rule.example.text});
	}
	return examples.get(id) as Exhibit;
}
