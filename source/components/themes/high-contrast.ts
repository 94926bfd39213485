import type {Theme} from './theme.js';

export const highContrastTheme: Theme = {
	id: 'high-contrast',
	name: 'High contrast',
	paper: 16,
	tones: {white: 231, grey: 252, red: 217, green: 46, yellow: 226, blue: 117, magenta: 219, cyan: 51},
	numbers: [117, 46, 210, 183, 214, 51, 231, 252],
	open: [16, 232],
	hidden: [19, 20],
	hiddenInk: 231,
	patches: {
		red: [231, 124],
		green: [16, 46],
		yellow: [16, 226],
		blue: [16, 51],
		magenta: [16, 219],
		plain: [231, 238],
		bright: [16, 231],
		wall: [231, 238],
	},
};
