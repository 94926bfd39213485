import {defaultTheme} from './default.js';
import type {Theme} from './theme.js';

/** Good is blue and bad is orange, which every common kind of colour blindness tells apart; hidden cells are grey. */
export const colourBlindTheme: Theme = {
	...defaultTheme,
	id: 'colour-blind',
	name: 'Colour-blind',
	tones: {white: 255, grey: 247, red: 208, green: 117, yellow: 227, blue: 69, magenta: 218, cyan: 159},
	numbers: [75, 227, 208, 231, 175, 159, 180, 248],
	hidden: [240, 241],
	hiddenInk: 255,
	patches: {
		...defaultTheme.patches,
		red: [16, 208],
		green: [16, 117],
		yellow: [16, 227],
		magenta: [16, 218],
		bright: [16, 231],
	},
};
