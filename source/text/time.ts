/** As a clock shows it: "0:07", "12:34", "1:02:03", and from a hundred hours "99h+". */
export function clockText(seconds: number): string {
	if (seconds >= 100 * 3600) return '99h+';
	const pad = (part: number): string => String(part % 60).padStart(2, '0');
	const minutes = Math.floor(seconds / 60);
	return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** A result, as players compare them: "47.31s". */
export function timeText(milliseconds: number): string {
	return `${(Math.round(milliseconds) / 1000).toFixed(milliseconds < 1_000_000 ? 2 : 0)}s`;
}
