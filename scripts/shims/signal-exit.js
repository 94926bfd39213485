// Ink would watch every signal, to draw once more and show the cursor on the way out. terminal/tty.ts does the leaving.
export default function onExit() {
	return () => {};
}
