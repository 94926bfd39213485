import type {Format, Source} from '../format.js';
import {readRawvf} from './read.js';
import {rawvfText} from './write.js';

const longestHeader = 65_536;

/** No one header line is in every recording. A row with dots in it marks a plain board with such a line as its title. */
function recognises({text}: Source): boolean {
	const top = text.slice(0, longestHeader);
	return /^[ \t]*(?:rawvf_version|width|events)[ \t]*:/im.test(top) && !/^[ \t*]*\.[ \t.*]*$/m.test(top);
}

export const rawvf: Format = {
	name: 'RAWVF replay',
	rank: 50,
	recognises,
	read: ({text}) => readRawvf(text),
	exporter: {extension: 'rawvf', write: rawvfText},
};
