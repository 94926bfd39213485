import type {Colour} from '../../terminal/colours.js';

/** Rows of pixels, each a letter of `paints` or a dot for none. */
export type Art = {
	readonly rows: readonly string[];
	/** Words can be carved on it, from this row of characters, where it is all of this paint. */
	readonly carving?: {readonly row: number; readonly paint: string};
};

/** A capital is the shadow of its small letter. */
export const paints: Readonly<Record<string, Colour>> = {
	k: 0x16111a,
	w: 0xf2ecdc,
	W: 0xb9b09c,
	s: 0xa3adbb,
	S: 0x5f6878,
	t: 0x9d9a97,
	T: 0x555257,
	r: 0xe5534b,
	R: 0x8f2b2e,
	o: 0xf28c30,
	O: 0xa8541c,
	y: 0xf9d25c,
	Y: 0xbd8a2c,
	g: 0x6cc26a,
	G: 0x2f7446,
	c: 0x8fe6e0,
	C: 0x3d8a92,
	b: 0x5f95e8,
	B: 0x30508f,
	p: 0xa878dc,
	P: 0x5c3b8c,
	f: 0xeebb94,
	F: 0xb8805c,
	n: 0x94623a,
	N: 0x583820,
};

export function drawing(text: string): Art {
	return {rows: text.trim().split(/\s+/)};
}

/** Only the left half is given. */
export function mirrored(text: string): Art {
	return {rows: drawing(text).rows.map(row => row + [...row].reverse().join(''))};
}
