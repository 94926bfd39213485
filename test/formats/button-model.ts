// Another program's reading of a RAWVF file. It shares no code with the game, and knows no question marks.

/** What a flood does at a wrong flag: programs differ. */
export const floods = ['stops', 'flows round', 'sweeps'] as const;

export function resultByModel(text: string, flood: (typeof floods)[number], chordsOnZero: boolean) {
	const [, grid, events] = text.split(/Board:\n|Events:\n/);
	const rows = grid.trim().split('\n');
	const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({x, y, isMine: mark === '*', state: 'closed'})));
	const around = cell => cells.filter(({x, y}) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) === 1);
	const numberOf = cell => around(cell).filter(({isMine}) => isMine).length;

	function open(first) {
		const reached = new Set([first]);
		for (const cell of reached) {
			if (cell.state === 'flagged' && flood === 'stops') continue;
			if (cell.state === 'closed' || flood === 'sweeps') cell.state = 'open';
			if (cell.isMine || numberOf(cell) > 0) continue;
			for (const other of around(cell)) if (other.state !== 'open') reached.add(other);
		}
	}

	function chord(cell) {
		const flags = around(cell).filter(({state}) => state === 'flagged').length;
		if (cell.state !== 'open' || flags !== numberOf(cell) || (flags === 0 && !chordsOnZero)) return;
		for (const other of around(cell)) if (other.state === 'closed') open(other);
	}

	for (const [, code, left, top] of events.matchAll(/^\S+ (\w\w) .*\((\d+) (\d+)\)/gm)) {
		const cell = cells[Math.floor(top / 16) * rows[0].length + Math.floor(left / 16)];
		if (code === 'lr' && cell.state === 'closed') open(cell);
		if (code === 'rc' && cell.state !== 'open') cell.state = cell.state === 'closed' ? 'flagged' : 'closed';
		if (code === 'mr') chord(cell);
		if (cells.some(({isMine, state}) => isMine && state === 'open')) return 'lost';
		if (cells.every(({isMine, state}) => isMine || state === 'open')) return 'won';
	}
	return 'unfinished';
}
