import {rulesOf} from '../../../board/rules/combine.js';
import type {Rule} from '../../../board/rules/rule.js';
import {exampleOf} from '../../../room/teaching.js';
import {rememberAll} from '../../remember-last.js';
import type {Exhibit} from '../../views/previews/preview.js';
import {ruledBoard} from './board.js';

/** A rule's worked example. */
export const ruleExhibit = rememberAll((id: string): Exhibit => {
	const rule = rulesOf([id]).all[0] as Rule;

	const board = ruledBoard(exampleOf(rule), 0);
	const tileAt: typeof board.tileAt = cell => {
		const tile = board.tileAt(cell);
		return {...tile, roles: tile.roles.filter(role => role === 'dark' || role === 'light')};
	};
	return {board: {...board, tileAt, hasCursor: false}, caption: rule.example.text};
});
