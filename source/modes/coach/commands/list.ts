import {ofAnyPlay} from '../../../app/daily-command.js';
import type {Command} from '../../../app/mode.js';
import {batchIn} from '../../../cli/batch.js';
import {drillChoiceIn} from '../state/typed.js';

export const commands: Readonly<Record<string, Command>> = {
	drill: {
		usage: ['drill [PATTERN|sprint]', 'practise patterns, and your own mistakes'],
		flags: [...ofAnyPlay, 'noFlags'],
		takesWords: true,
		open: (_flags, words) => ({
			opening: {type: 'drill', ...drillChoiceIn(words.join(' '))},
		}),
	},
	analyze: {
		usage: ['analyze INPUT...', 'files, IDs or codes; - is standard input'],
		flags: ['json'],
		takesWords: true,
		print: async ({json = false}, inputs) => (await import('./analyze.js')).runAnalyze({inputs, json}),
	},
	'generate drill': {
		usage: ['generate drill PATTERN', 'such as 1-2-1; the codex has them all'],
		flags: ['seed', 'noGuess', 'count', 'json'],
		takesWords: true,
		print: async (flags, words) => (await import('./generate-drill.js')).runGenerateDrill({...batchIn(flags), words}),
	},
};
