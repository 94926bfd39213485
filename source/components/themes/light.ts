import {defaultTheme} from './default.js';
import type {Theme} from './theme.js';

export const lightTheme: Theme = {
	id: 'light',
	name: 'Light',
	paper: 231,
	tones: {white: 234, grey: 240, red: 124, green: 22, yellow: 94, blue: 26, magenta: 90, cyan: 23},
	numbers: [21, 22, 160, 18, 88, 23, 16, 240],
	open: [255, 230],
	hidden: [110, 111],
	hiddenInk: 17,
	patches: {
		...defaultTheme.patches,
		plain: [234, 251],
		bright: [231, 235],
		wall: [52, 180],
	},
};
