'use lazy';
import asciichart from 'asciichart';
import type {Line} from '../../state/words.js';

const chartHeight = 5;
const labelWidth = 6;
const margin = labelWidth + 3;

/** The latest values that fit. A flat series is given `leastRange`, as it has none of its own to scale by. */
export function chartOf(
	values: readonly number[],
	width: number,
	label: (value: number) => string,
	leastRange: number,
): Line[] {
	const shown = values.slice(-(width - margin));
	const stretch = Math.max(1, Math.min(4, Math.floor((width - margin) / shown.length)));
	const series = shown.flatMap(value => Array.from({length: stretch}, () => value));
	const bounds = {min: Math.min(...shown), max: Math.max(...shown, Math.min(...shown) + leastRange)};
	const format = (value: number): string => label(value).padStart(labelWidth);
	const rows = asciichart.plot(series, {...bounds, height: chartHeight, offset: 2, format}).split('\n');
	return rows.map(row => [
		{text: row.slice(0, labelWidth + 1), tone: 'grey'},
		{text: row.slice(labelWidth + 1).trimEnd(), tone: 'green'},
	]);
}
