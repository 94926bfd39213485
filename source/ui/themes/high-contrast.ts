import {black, white} from '../../terminal/colours.js';
import type {Theme} from './theme.js';

export const highContrastTheme: Theme = {
	id: 'high-contrast',
	name: 'High contrast',
	leastContrast: 7,
	paper: black,
	panel: 0x121212,
	tones: {
		white,
		grey: 0xd0d0d0,
		red: 0xff9c94,
		green: 0x5fff5f,
		yellow: 0xffd700,
		blue: 0x87d7ff,
		magenta: 0xffafff,
		cyan: 0x5fffff,
	},
	numbers: [0x87d7ff, 0x5fff5f, 0xff8787, 0xd7afff, 0xffaf00, 0x5fffff, white, 0xd0d0d0],
	open: [0x080808, 0x121212],
	hidden: [0x4a4a4a, 0x545454],
	patches: {
		red: [white, 0xaf0000],
		green: [black, 0x5fff5f],
		yellow: [black, 0xffd700],
		magenta: [black, 0xffafff],
		plain: [white, 0x444444],
		accent: [black, 0xffd700],
		bright: [black, white],
		wall: [white, 0x303030],
	},
	lighting: {tint: 0.25, depth: 0.2},
};
