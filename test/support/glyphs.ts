import {eastAsianWidthType} from 'get-east-asian-width';

export const ambiguousIn = (text: string) =>
	[...text].filter(character => eastAsianWidthType(character.codePointAt(0)) === 'ambiguous');

/** Symbols that are in both the kernel's own font and those of Debian's console-setup. */
const consoleSymbols = '·■█░▒─│┌┐└┘├┤┬┴┼║▲▼←→↑↓';

/** The symbols and codes in some output that the Linux console would get wrong. */
export function beyondConsole(bytes: string): string[] {
	const faults = (bytes.match(/[^\p{ASCII}\p{L}\p{N}]/gu) ?? []).filter(symbol => !consoleSymbols.includes(symbol));
	let isBold = false;
	let ink = 39;
	for (const [, codes] of bytes.matchAll(/\[([\d;]+)m/g)) {
		for (const code of codes.split(';').map(Number)) {
			if (code >= 100 || [4, 38, 48].includes(code)) faults.push(`code ${code}`);
			if (code === 0 || code === 22) isBold = false;
			if (code === 1 || code >= 90) isBold = true;
			if (code >= 90 || (code >= 30 && code < 40)) ink = code;
		}
		if (isBold && ink < 90) faults.push(`ink ${ink} made bright`);
	}
	return faults;
}
