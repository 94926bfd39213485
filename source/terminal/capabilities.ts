import {type ColourDepth, trueColour} from './colours.js';

export type Capabilities = {
	readonly depth: ColourDepth;
	readonly unicode: boolean;
	readonly termux: boolean;
};

function depthOf({NO_COLOR, FORCE_COLOR, COLORTERM = '', TERM = '', TERMUX_VERSION}: NodeJS.ProcessEnv): ColourDepth {
	if (NO_COLOR || FORCE_COLOR === '0') return 0;
	if (FORCE_COLOR === '1') return 16;
	if (FORCE_COLOR === '2') return 256;
	if (FORCE_COLOR === '3' || /truecolor|24bit/.test(COLORTERM) || TERMUX_VERSION !== undefined) return trueColour;
	if (/direct|kitty|alacritty|foot|wezterm|ghostty/.test(TERM)) return trueColour;
	if (COLORTERM || TERM.includes('256') || (TERM === '' && process.platform === 'win32')) return 256;
	return /^vt\d|-m(ono)?$/.test(TERM) ? 0 : 16;
}

export function capabilitiesOf(environment: NodeJS.ProcessEnv): Capabilities {
	const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
	const termux = environment.TERMUX_VERSION !== undefined;
	// Termux and Windows speak Unicode without naming a locale.
	const unicode = locale ? /utf-?8/i.test(locale) : termux || process.platform === 'win32';
	return {depth: depthOf(environment), unicode, termux};
}
