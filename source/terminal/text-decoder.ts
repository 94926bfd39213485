import {StringDecoder} from 'node:string_decoder';

const oldReportStart = [0x1b, 0x5b, 0x4d];
const oldReportBytes = 3;

/**
 * Returns a function that turns a terminal's bytes into text. They are UTF-8, but for the three of an old mouse report:
 * each of those is a number, and becomes the character with that code.
 */
export function textDecoder(): (bytes: Buffer) => string {
	const utf8 = new StringDecoder('utf8');
	let matched = 0;
	let numbersLeft = 0;
	return bytes => {
		let text = '';
		let from = 0;
		for (const [at, byte] of bytes.entries()) {
			if (numbersLeft > 0 && byte !== oldReportStart[0]) {
				text += utf8.write(bytes.subarray(from, at)) + String.fromCharCode(byte);
				from = at + 1;
				numbersLeft--;
				continue;
			}
			matched = byte === oldReportStart[matched] ? matched + 1 : Number(byte === oldReportStart[0]);
			numbersLeft = matched === oldReportStart.length ? oldReportBytes : 0;
		}
		return text + utf8.write(bytes.subarray(from));
	};
}
