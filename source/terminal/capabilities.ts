import {WriteStream} from 'node:tty';
import type {ColourDepth} from './colours.js';

export type Capabilities = {
	readonly depth: ColourDepth;
	readonly unicode: boolean;
	readonly termux: boolean;
	/** The Linux console has few glyphs, and no bright backgrounds. */
	readonly isConsole?: boolean;
	/** Characters of ambiguous width take two columns. Only the terminal's own answer tells. */
	readonly isWide?: boolean;
};

/** Node's answer. It is not told of CI or TMUX, which make it ignore what the terminal says of itself. */
function depthOf(environment: NodeJS.ProcessEnv, isConsole: boolean): ColourDepth {
	const {NO_COLOR, FORCE_COLOR, COLORTERM, TERM = '', TERM_PROGRAM, TERM_PROGRAM_VERSION} = environment;
	// These two have 24-bit colour, and do not say so.
	const isModest = environment.WT_SESSION || environment.TERMUX_VERSION;
	const claims = {COLORTERM: isModest ? 'truecolor' : COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION};
	// GNU screen and the console cannot show 24-bit colour, whatever they inherit.
	const isScreen = environment.STY || (TERM.startsWith('screen') && !environment.TMUX);
	const bits = WriteStream.prototype.getColorDepth({
		...(NO_COLOR ? {NO_COLOR} : {FORCE_COLOR}),
		...(isScreen || isConsole ? {} : claims),
		// Node 20 knows 256 colours by xterm's name alone, and gives newer terminals none.
		TERM: /256|direct|kitty|alacritty|foot|wezterm|ghostty/.test(TERM) ? 'xterm-256color' : TERM,
	});
	return (bits === 1 ? 0 : 2 ** bits) as ColourDepth;
}

export function capabilitiesOf(environment: NodeJS.ProcessEnv): Capabilities {
	const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
	const termux = environment.TERMUX_VERSION !== undefined;
	// Termux and Windows speak Unicode without naming a locale.
	const unicode = locale
		? /utf-?8/i.test(locale)
		: termux || process.platform === 'win32' || 'WT_SESSION' in environment;
	const isConsole = /^(screen\.)?linux/.test(environment.TERM ?? '');
	return {depth: depthOf(environment, isConsole), unicode, termux, isConsole};
}
