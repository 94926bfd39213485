import {setImmediate as nextTurn} from 'node:timers/promises';
import {printable} from '../board/text.js';
import {routePointer, type Stage} from '../components/stage.js';
import {actionForKey} from '../state/key-actions.js';
import {isTooSmall, mustAskPointer} from '../state/queries.js';
import {promptOf, topScreen} from '../state/stack.js';
import {strayCommandGuard} from '../state/stray-command.js';
import type {Input} from '../terminal/input-decoder.js';
import type {WidgetInput} from '../terminal/widget-input.js';
import {doublePressFilter} from './double-press.js';

const mostTurns = 200;

/**
 * React commits, and renews a widget's handlers, in a chain of immediates. A slow device breaks that work into more of
 * them, so no fixed number of turns is enough.
 */
async function untilDrawn(): Promise<void> {
	for (let turn = 0; turn < mostTurns; turn++) {
		await nextTurn();
		if (!process.getActiveResourcesInfo().includes('Immediate')) return;
	}
}

/**
 * Returns a function that handles inputs strictly in order. A key of the table needs only the state, and acts at once;
 * a tap or a widget's key needs the screen, and waits for React to have drawn what came before it.
 */
export function inputRouter(
	stage: Stage,
	widgets: WidgetInput,
	terminalKeys: Readonly<Record<string, () => void>>,
): (inputs: readonly Input[]) => Promise<void> {
	const {store} = stage;
	const queue: Input[] = [];
	let isBusy = false;
	const unlessDoubled = doublePressFilter(store.getState);
	const guard = strayCommandGuard();
	const actionFor = (key: string): ReturnType<typeof actionForKey> =>
		guard(store.getState(), key) ?? actionForKey(store.getState(), key);

	const handleOnScreen = (input: Input): void => {
		const state = store.getState();
		if (input.type === 'key') widgets.sendKey(input.key);
		else if (isTooSmall(state)) return;
		else if (input.type === 'paste') {
			// Pasted text is only ever text for the prompt, and never a move.
			const text = printable(input.text.trim().split(/[\r\n]/)[0] ?? '');
			if (promptOf(state) && text !== '') widgets.sendText(text);
		} else {
			const isPress = input.type === 'press';
			if (isPress && topScreen(state).kind === 'splash') store.dispatch({type: 'menu'});
			else if (isPress) unlessDoubled(input, performance.now(), () => routePointer(stage, input));
			else routePointer(stage, input);
			// The press has its effect first, so that the question does not swallow it.
			if (isPress && mustAskPointer(state)) store.dispatch({type: 'ask-pointer'});
		}
	};

	return async inputs => {
		for (const input of inputs) queue.push(input);
		if (isBusy) return;
		isBusy = true;
		for (const input of queue) {
			const action = input.type === 'key' ? actionFor(input.key) : undefined;
			if (input.type === 'key' && Object.hasOwn(terminalKeys, input.key)) {
				terminalKeys[input.key]?.();
			} else if (action && action.type !== 'widget') {
				store.dispatch(action);
			} else if (action || input.type !== 'key') {
				await untilDrawn();
				handleOnScreen(action ? {type: 'key', key: action.key} : input);
			}
		}
		queue.length = 0;
		isBusy = false;
	};
}
