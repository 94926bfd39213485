import {defaultTheme} from './default.js';
import type {Theme} from './theme.js';

/** The same stone, by daylight. */
export const lightTheme: Theme = {
	id: 'light',
	name: 'Light',
	leastContrast: 4.5,
	paper: 0xf7f2e7,
	panel: 0xece4d3,
	tones: {
		white: 0x2a241f,
		grey: 0x645c52,
		red: 0xad241c,
		green: 0x216a2b,
		yellow: 0x835400,
		blue: 0x1f54b8,
		magenta: 0x7632a8,
		cyan: 0x0c6666,
	},
	numbers: [0x1748d0, 0x1c6e24, 0xc01c14, 0x1c1c80, 0x801818, 0x0c6a6a, 0x1a1a1a, 0x5c5c5c],
	open: [0xfffdf7, 0xf3eddf],
	hidden: [0xb0aca6, 0xbdb9b2],
	patches: {
		...defaultTheme.patches,
		plain: [0x2a241f, 0xd9d0bf],
		accent: [0x1a1206, 0xe8ae3c],
		bright: [0xfff6df, 0x3a2c18],
		wall: [0x2a241f, 0xcbb99c],
	},
	lighting: {tint: 0.4, depth: 0.3},
};
