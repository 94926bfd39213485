import type xterm from '@xterm/headless';

/** A screen as markup, a string for each row. */
export type Snapshot = {readonly columns: number; readonly background: number; readonly rows: readonly string[]};
export type Frame = Snapshot & {readonly milliseconds: number};

const [cellWidth, cellHeight, margin] = [9, 18, 10];
const longestWord = 16;

/** The game is run in 24-bit colour. */
function hex(colour: number): string {
	return `#${colour.toString(16).padStart(6, '0')}`;
}

function addTo(groups: Map<string, string[]>, key: string, item: string): void {
	groups.set(key, [...(groups.get(key) ?? []), item]);
}

function runsOf<Value>(values: readonly Value[]): {value: Value; start: number; end: number}[] {
	const starts = [...values.keys()].filter(index => index === 0 || values[index] !== values[index - 1]);
	return starts.map((start, run) => ({value: values[start] as Value, start, end: starts[run + 1] ?? values.length}));
}

/** Blocks are drawn as shapes, and each word is placed on its own, so that no font can skew the grid. */
function rowMarkup(line: xterm.IBufferLine, y: number, background: number): string {
	const shapes = new Map<string, string[]>();
	const texts = new Map<string, string[]>();
	const cells = Array.from({length: line.length}, (_, x) => line.getCell(x) as xterm.IBufferCell);
	for (const [half, blocks] of ['▀█', '▄█'].entries()) {
		const colours = cells.map(cell =>
			blocks.includes(cell.getChars() || ' ') ? cell.getFgColor() : cell.getBgColor(),
		);
		for (const {value: colour, start: x, end} of runsOf(colours)) {
			const width = (end - x) * cellWidth;
			const top = (y + half / 2) * cellHeight;
			if (colour !== background)
				addTo(shapes, hex(colour), `M${x * cellWidth} ${top}h${width}v${cellHeight / 2}h-${width}z`);
		}
	}
	const styles = cells.map(cell =>
		/[^ ▀▄█]/.test(cell.getChars()) ? `fill="${hex(cell.getFgColor())}"${cell.isBold() ? ' class="b"' : ''}` : '',
	);
	for (const {value, start, end} of runsOf(styles)) {
		for (let x = start; x < end && value !== ''; x += longestWord) {
			const word = line.translateToString(false, x, Math.min(end, x + longestWord));
			addTo(
				texts,
				value,
				`<tspan x="${x * cellWidth}">${word.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`,
			);
		}
	}
	const paths = [...shapes].map(([colour, parts]) => `<path fill="${colour}" d="${parts.join('')}"/>`);
	const words = [...texts].map(
		([style, parts]) => `<text ${style} y="${y * cellHeight + 14}">${parts.join('')}</text>`,
	);
	return [...paths, ...words].join('');
}

export function snapshotOf({buffer, cols, rows}: xterm.Terminal): Snapshot {
	const background =
		buffer.active
			.getLine(rows - 1)
			?.getCell(0)
			?.getBgColor() ?? 0;
	return {
		columns: cols,
		background,
		rows: Array.from({length: rows}, (_, y) => rowMarkup(buffer.active.getLine(y) as xterm.IBufferLine, y, background)),
	};
}

function document({columns, rows, background}: Snapshot, title: string, body: string): string {
	const [width, height] = [columns * cellWidth + 2 * margin, rows.length * cellHeight + 2 * margin];
	const style =
		'text{font:15px "DejaVu Sans Mono",Menlo,Consolas,monospace;font-variant-ligatures:none}.b{font-weight:700}path{shape-rendering:crispEdges}';
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><title>${title}</title><style>${style}</style><rect width="${width}" height="${height}" rx="8" fill="${hex(background)}"/><g transform="translate(${margin} ${margin})">\n${body}\n</g></svg>\n`;
}

export function still(snapshot: Snapshot, title: string): string {
	return document(snapshot, title, snapshot.rows.join('\n'));
}

/** Each distinct row is stored once, with the times at which it shows. */
export function animation(frames: readonly Frame[], title: string): string {
	const total = frames.reduce((sum, {milliseconds}) => sum + milliseconds, 0);
	const distinct = new Set(frames.flatMap(({rows}) => rows).filter(Boolean));
	const groups = [...distinct].map(row => {
		const changes: [time: number, state: string][] = [];
		let time = 0;
		for (const {rows, milliseconds} of frames) {
			const state = rows.includes(row) ? 'visible' : 'hidden';
			if (changes.at(-1)?.[1] !== state) changes.push([time, state]);
			time += milliseconds;
		}
		const values = changes.map(([, state]) => state).join(';');
		const times = changes.map(([at]) => Number((at / total).toFixed(4))).join(';');
		const timing = `<animate attributeName="visibility" calcMode="discrete" dur="${total}ms" repeatCount="indefinite" values="${values}" keyTimes="${times}"/>`;
		return `<g visibility="${changes[0]?.[1]}">${timing}${row}</g>`;
	});
	return document(frames[0] as Frame, title, groups.join('\n'));
}
