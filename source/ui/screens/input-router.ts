import {keyboardWatcher, strayCommandGuard} from '../../app/keys/keyboard.js';
import {latinKey} from '../../app/keys/layouts.js';
import {actionForKey} from '../../app/keys/meaning.js';
import {pastedLine, promptEditor} from '../../app/keys/prompt-editor.js';
import {isTooSmall, mustAskPointer} from '../../app/queries.js';
import {promptOf, topScreen} from '../../app/stack.js';
import {looksLikeRoom} from '../../formats/room-code-pattern.js';
import {isWideAnswer} from '../../terminal/frame-writer.js';
import type {Input} from '../../terminal/input-decoder.js';
import type {MouseInput} from '../../terminal/mouse-reports.js';
import type {WidgetInput} from '../../terminal/widget-input.js';
import {pointerOn} from '../pointer.js';
import type {Stage} from '../stage.js';
import {doublePressFilter} from './double-press.js';

/**
 * Returns a function that handles one input. A key of the table needs only the state. A tap or a widget's key needs
 * the screen, so `catchUp` first has React draw whatever came before it.
 */
export function inputRouter(stage: Stage, widgets: WidgetInput, catchUp: () => void): (input: Input) => void {
	const {store} = stage;
	const unlessDoubled = doublePressFilter(store.getState);
	const guard = strayCommandGuard();
	const watch = keyboardWatcher();
	const editor = promptEditor(store, widgets, catchUp);
	const pointer = pointerOn(stage, (place, make) => unlessDoubled(place, performance.now(), make));

	const onKey = (typed: string): void => {
		pointer.letGo();
		const {key, notice} = watch(store.getState(), typed);
		const action = guard(store.getState(), latinKey(key)) ?? actionForKey(store.getState(), key);
		if (action?.type !== 'widget') {
			if (action) store.dispatch(action);
		} else if (promptOf(store.getState())) editor.sendKey(action.key);
		else {
			catchUp();
			widgets.sendKey(action.key);
		}
		if (notice) store.dispatch({type: 'notice', text: notice});
	};

	// Pasted text is never a move: it is text for the prompt, or else a room to open.
	const onPaste = (pasted: string): void => {
		const text = pastedLine(pasted);
		const prompt = promptOf(store.getState());
		if (looksLikeRoom(pasted) && prompt?.purpose !== 'seed')
			store.dispatch({type: 'press', action: {type: 'browse', path: pasted.trim()}});
		else if (prompt && text !== '') editor.sendText(text);
	};

	const onMouse = (input: MouseInput): void => {
		// A release or a drag goes to the grid that was pressed, which is on the screen already.
		if (input.type === 'press' || input.type === 'wheel') catchUp();
		const state = store.getState();
		if (input.type === 'press' && topScreen(state).kind === 'splash') store.dispatch({type: 'menu'});
		else pointer.hear(input);
		// The press has its effect first, so that the question does not swallow it.
		if (input.type !== 'press') return;
		// No finger has a second button.
		if (input.button !== 'left' && state.settings.pointer === undefined && !state.capabilities.termux)
			store.dispatch({type: 'set', patch: {pointer: 'mouse'}});
		else if (mustAskPointer(state)) store.dispatch({type: 'ask-pointer'});
	};

	return input => {
		if (input.type === 'key') onKey(input.key);
		else if (input.type === 'cursor') {
			if (isWideAnswer(input.column)) store.dispatch({type: 'found-wide'});
		} else if (isTooSmall(store.getState())) pointer.letGo();
		else if (input.type === 'paste') onPaste(input.text);
		else onMouse(input);
	};
}
