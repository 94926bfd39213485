import {defaultTheme} from './default.js';
import type {Theme} from './theme.js';

/** Good is blue and bad is orange, which every common kind of colour blindness tells apart. */
export const colourBlindTheme: Theme = {
	...defaultTheme,
	id: 'colour-blind',
	name: 'Colour-blind',
	tones: {
		...defaultTheme.tones,
		red: 0xff8a2a,
		green: 0x87d0ff,
		yellow: 0xf5e663,
		blue: 0x7a9cff,
		magenta: 0xffb3d9,
		cyan: 0xb8f4f4,
	},
	numbers: [0x63b0ff, 0xf5e663, 0xff8a2a, 0xffffff, 0xe090b8, 0xb8f4f4, 0xd7af87, 0xaaa49a],
	patches: {
		...defaultTheme.patches,
		red: [0x140a02, 0xf07818],
		green: [0x04121c, 0x87d0ff],
		yellow: [0x141202, 0xf5e663],
		accent: [0x141202, 0xe6d35a],
		bright: [0x101010, 0xffffff],
	},
	lighting: {tint: 0.6, depth: 0.8},
};
