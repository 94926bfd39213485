/** Four times the game ID of the largest board. The rest of a line is dropped, so that input with no line break fills no memory. */
const longestLine = 65_536;

type LineSplitter = {readonly write: (chunk: string) => void; readonly end: () => void};

/** Cuts chunks into lines at LF, CRLF or CR. The last line needs no line break. */
export function lineSplitter(onLine: (line: string) => void): LineSplitter {
	let pending = '';
	let isAfterReturn = false;
	return {
		write(chunk) {
			const lines = (pending + (isAfterReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n?|\n/);
			isAfterReturn = chunk.endsWith('\r');
			pending = lines.pop()?.slice(0, longestLine) ?? '';
			for (const line of lines) onLine(line.slice(0, longestLine));
		},
		end() {
			if (pending !== '') onLine(pending);
		},
	};
}
