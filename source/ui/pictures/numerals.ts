const signs = '0123456789%-.:';

/** Five pixels high, in the order of `signs`. */
const pixels = `
	### .#. ### ### #.# ### ### ### ### ### #.# ... . .
	#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..# ... . #
	#.# .#. ### .## ### ### ### ..# ### ### .#. ### . .
	#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.. ... . #
	### ### ### ### ..# ### ### ..# ### ### #.# ... # .
`;

/** A number in three rows of half blocks. */
export function numeralRows(text: string): string[] {
	const font = pixels.trim().split(/\n\s*/);
	const rows = font.map(row => [...text].map(sign => row.split(' ')[signs.indexOf(sign)] ?? '...').join('.'));
	return [-1, 1, 3].map(y =>
		Array.from(
			rows[0] ?? '',
			(_, x) => ' ▀▄█'[Number(rows[y]?.[x] === '#') + 2 * Number(rows[y + 1]?.[x] === '#')],
		).join(''),
	);
}
