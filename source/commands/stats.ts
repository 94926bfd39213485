import type {Past} from '../app/app-state.js';
import {allStatistics, statisticsLines} from '../app/reader/statistics.js';
import {presentMoment} from '../app/store.js';
import {asciiJson, printLine} from '../cli/output.js';
import {Storage} from '../storage/storage.js';
import {capabilitiesOf} from '../terminal/capabilities.js';
import {asciiText} from '../terminal/glyphs.js';
import {InputError} from '../text/input-error.js';

export function runStats({json, csv, ascii}: Readonly<Record<'json' | 'csv' | 'ascii', boolean>>): void {
	if (json && csv) throw new InputError('--json and --csv do not go together: choose one.');
	const storage = Storage.ofPlayer();
	const {today} = presentMoment();
	const {records} = storage.load(today);
	const past: Past = Object.assign({records, today}, ...allStatistics().map(({recall}) => recall?.(storage)));
	for (const notice of storage.notices) console.error(notice);
	if (csv) {
		printLine(
			allStatistics()
				.flatMap(each => each.csv?.(past) ?? [])
				.join('\n'),
		);
		return;
	}
	const isAscii = ascii || !capabilitiesOf(process.env).unicode;
	if (json) {
		printLine(asciiJson(JSON.stringify(Object.assign({}, ...allStatistics().map(each => each.json(past))))));
		return;
	}
	const text = statisticsLines(past, process.stdout.columns || 80).join('\n');
	printLine(isAscii ? asciiText(text) : text);
}
