import {printable} from '../board/text.js';
import {routePointer, type Stage} from '../components/stage.js';
import {actionForKey} from '../state/key-actions.js';
import {isTooSmall, mustAskPointer} from '../state/queries.js';
import {promptOf, topScreen} from '../state/stack.js';
import {strayCommandGuard} from '../state/stray-command.js';
import type {Input} from '../terminal/input-decoder.js';
import type {WidgetInput} from '../terminal/widget-input.js';
import {doublePressFilter} from './double-press.js';

/**
 * Returns a function that handles one input. A key of the table needs only the state. A tap or a widget's key needs
 * the screen, so `catchUp` first has React draw whatever came before it.
 */
export function inputRouter(stage: Stage, widgets: WidgetInput, catchUp: () => void): (input: Input) => void {
	const {store} = stage;
	const unlessDoubled = doublePressFilter(store.getState);
	const guard = strayCommandGuard();

	const onKey = (key: string): void => {
		const action = guard(store.getState(), key) ?? actionForKey(store.getState(), key);
		if (action?.type === 'widget') {
			catchUp();
			widgets.sendKey(action.key);
		} else if (action) store.dispatch(action);
	};

	// Pasted text is only ever text for the prompt, and never a move.
	const onPaste = (pasted: string): void => {
		const text = printable(pasted.trim().split(/[\r\n]/)[0] ?? '');
		if (promptOf(store.getState()) && text !== '') widgets.sendText(text);
	};

	const onPress = (press: Extract<Input, {type: 'press'}>): void => {
		const state = store.getState();
		if (topScreen(state).kind === 'splash') store.dispatch({type: 'menu'});
		else unlessDoubled(press, performance.now(), () => routePointer(stage, press));
		// The press has its effect first, so that the question does not swallow it.
		if (mustAskPointer(state)) store.dispatch({type: 'ask-pointer'});
	};

	return input => {
		if (input.type === 'key') onKey(input.key);
		else if (!isTooSmall(store.getState())) {
			catchUp();
			if (input.type === 'paste') onPaste(input.text);
			else if (input.type === 'press') onPress(input);
			else routePointer(stage, input);
		}
	};
}
