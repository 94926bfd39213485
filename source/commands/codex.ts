import {type CodexEntry, codexSections} from '../app/reader/codex.js';
import {printLine} from '../cli/output.js';
import {wrapped} from '../text/wrap.js';

const widest = 80;

function entryLines({id, name, text, example}: CodexEntry, width: number): string[] {
	const paragraph = (words: string): string[] => wrapped(words, width - 2).map(line => `  ${line}`);
	const shown = example ? ['', ...example.picture.map(line => `    ${line}`), '', ...paragraph(example.text)] : [];
	return [`${name} (${id})`, ...paragraph(text), ...shown, ''];
}

export function runCodex({json}: {readonly json: boolean}): void {
	const width = Math.min(widest, process.stdout.columns || widest);
	const lines = codexSections().flatMap(({type, title, entries}) =>
		json
			? entries().map(entry => JSON.stringify({type, ...entry}))
			: [title.toUpperCase(), '', ...entries().flatMap(entry => entryLines(entry, width))],
	);
	printLine(lines.join('\n').trimEnd());
}
