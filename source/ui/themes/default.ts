import type {Theme} from './theme.js';

/** A dark ground, stone, and the one warm accent of a torch. */
export const defaultTheme: Theme = {
	id: 'default',
	name: 'Default',
	leastContrast: 4.5,
	paper: 0x0f0d11,
	panel: 0x1b181e,
	tones: {
		white: 0xe8dfc8,
		grey: 0x9c9488,
		red: 0xf4776b,
		green: 0x8fd687,
		yellow: 0xf5c451,
		blue: 0x7fb2f5,
		magenta: 0xc9a0f0,
		cyan: 0x76cfc4,
	},
	numbers: [0x7fb2f5, 0x86d67e, 0xff8072, 0xbd9cff, 0xf5b04d, 0x5fd7d0, 0xf2ecdc, 0xaaa49a],
	open: [0x1d1a20, 0x242027],
	hidden: [0x525868, 0x606778],
	patches: {
		red: [0xfff1e6, 0xa8322b],
		green: [0xf0ffe8, 0x2f7040],
		yellow: [0x1a1206, 0xdba63f],
		magenta: [0xf6ecff, 0x624388],
		plain: [0xe8dfc8, 0x37323d],
		accent: [0x1a1206, 0xdba63f],
		bright: [0x1a1206, 0xffe9b0],
		wall: [0xe8dfc8, 0x3a3230],
	},
	lighting: {tint: 1, depth: 1},
};
