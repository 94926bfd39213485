import type {WidgetInput} from '../../terminal/widget-input.js';
import {printable} from '../../text/printable.js';
import {promptOf} from '../stack.js';
import type {Store} from '../store.js';

const ellipsis = '\u2026';
const longHex = /(?<=[\da-f]{8})[\da-f]{56,}/i;

/** The prompt shows the bulk of a long game ID as one character, which is moved over and deleted as one. */
export function folded(text: string): string {
	return text.replace(longHex, ellipsis);
}

/** The whole text, once its folded form has been edited. */
export function unfolded(edited: string, before: string): string {
	const [bulk] = longHex.exec(before) ?? [];
	return bulk ? edited.replace(ellipsis, bulk) : edited;
}

/** The first line of a paste, and the rest of a game ID that a mail program has wrapped. */
export function pastedLine(pasted: string): string {
	const [first = '', ...others] = pasted
		.trim()
		.split(/[\r\n]+/)
		.map(line => line.trim());
	const end = /[\da-f]{16}$/i.test(first) ? others.findIndex(line => !/^[\da-f]+$/i.test(line)) : 0;
	return printable(first + (end < 0 ? others : others.slice(0, end)).join(''));
}

type PromptEditor = {
	readonly sendKey: (key: string) => void;
	readonly sendText: (text: string) => void;
};

/** ink-text-input knows only Left, Right and Backspace. Home, End and Delete are made of those, by following its caret. */
export function promptEditor(store: Store, widgets: WidgetInput, catchUp: () => void): PromptEditor {
	/** Unknown until a key reaches a prompt, which opens with its caret at the end. */
	let known: number | undefined;
	const length = (): number => folded(promptOf(store.getState())?.text ?? '').length;
	const caret = (): number => known ?? length();
	store.subscribe(() => {
		if (!promptOf(store.getState())) known = undefined;
	});

	const send = (act: () => void, step: number): void => {
		const [from, before] = [caret(), length()];
		catchUp();
		act();
		const moved = from + (step || length() - before);
		known = promptOf(store.getState()) && Math.min(moved, length());
	};
	const press = (key: string, step = 0): void => send(() => widgets.sendKey(key), step);

	const sendKey = (key: string): void => {
		const ahead = length() - caret();
		const lefts = key === 'home' ? caret() : key === 'left' ? Math.min(1, caret()) : 0;
		const rights = key === 'end' ? ahead : key === 'right' || key === 'delete' ? Math.min(1, ahead) : 0;
		for (let count = 0; count < lefts; count++) press('left', -1);
		for (let count = 0; count < rights; count++) press('right', 1);
		if (key === 'delete' && ahead > 0) press('backspace');
		else if (key !== 'left' && key !== 'right') press(key);
	};
	return {sendKey, sendText: text => send(() => widgets.sendText(text), 0)};
}
