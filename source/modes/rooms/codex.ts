import type {CodexSection} from '../../app/reader/codex.js';
import {ruleExhibit} from '../../app/room/views/examples.js';
import {ruleCard} from '../../app/room/views/pages.js';
import {cardGrid} from '../../app/views/pages/sheet.js';
import {ruleEntries} from '../../room/rule-entries.js';

export const codex: readonly CodexSection[] = [
	{
		type: 'rule',
		title: 'Rules',
		entries: ruleEntries,
		drawn: (entries, width) =>
			width >= 100
				? cardGrid(
						entries.map(({id}) => ruleCard(id, 0, true)),
						width,
						48,
					)
				: undefined,
		card: ({id}, height) => ruleCard(id, height),
		button: ({id}) => ({label: 'LESSON', action: {type: 'rule-lessons', rules: [id]}}),
		preview: () => ({
			exhibits: [ruleExhibit('liar')],
			text: [{text: 'Such as Liars, where every clue is one off.', tone: 'grey'}],
		}),
	},
];
