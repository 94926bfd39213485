import type {Theme} from './theme.js';

export const defaultTheme: Theme = {
	id: 'default',
	name: 'Default',
	paper: 233,
	tones: {white: 254, grey: 247, red: 210, green: 114, yellow: 221, blue: 75, magenta: 177, cyan: 80},
	numbers: [75, 77, 203, 141, 215, 44, 255, 248],
	open: [234, 235],
	hidden: [25, 26],
	hiddenInk: 255,
	patches: {
		red: [231, 160],
		green: [231, 28],
		yellow: [16, 214],
		blue: [231, 26],
		magenta: [231, 91],
		plain: [255, 238],
		bright: [16, 229],
		wall: [180, 237],
	},
};
