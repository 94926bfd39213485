import {dailyCommand, ofAnyPlay} from '../../../app/daily-command.js';
import type {Command} from '../../../app/mode.js';
import {parseRules} from '../../../board/rules/combine.js';
import {refuseMore} from '../../../cli/arguments.js';
import {batchIn} from '../../../cli/batch.js';
import {defaultGrade} from '../../../room/grades.js';

export const commands: Readonly<Record<string, Command>> = {
	room: {
		usage: ['room RULES', 'one room with rules, such as liar+pairs'],
		flags: [...ofAnyPlay, 'grade', 'judged'],
		takesWords: true,
		open({grade = defaultGrade}, [named = '', ...extra]) {
			const {ids} = parseRules(named);
			refuseMore(extra, 'room, whose rules are joined by +');
			return {opening: {type: 'start-room', setup: {rules: ids, grade}}};
		},
	},
	'daily room': {
		...dailyCommand('rooms', [...ofAnyPlay, 'grade'], ['daily room', 'the room of the day']),
		flags: [...ofAnyPlay, 'grade', 'judged'],
	},
	'generate room': {
		usage: ['generate room RULES', 'rules are joined by +, as in liar+pairs'],
		flags: ['seed', 'noGuess', 'grade', 'count', 'json'],
		takesWords: true,
		print: async (flags, words) =>
			(await import('./generate.js')).runGenerateRoom({
				...batchIn(flags),
				words,
				grade: flags.grade ?? defaultGrade,
			}),
	},
};
