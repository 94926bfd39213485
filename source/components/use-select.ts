import {isDeepStrictEqual} from 'node:util';
import {useRef, useSyncExternalStore} from 'react';
import type {AppState} from '../state/app-state.js';
import {useStage} from './stage.js';

/**
 * Reads small, plain data from the state, and renders again only when that data differs. Every render costs a whole
 * Ink frame, so a cursor move should change nothing that is read this way.
 */
export function useSelect<Value>(select: (state: AppState) => Value): Value {
	const {store} = useStage();
	const last = useRef<{value: Value}>(undefined);
	return useSyncExternalStore(store.subscribe, () => {
		const value = select(store.getState());
		if (!last.current || !isDeepStrictEqual(last.current.value, value)) last.current = {value};
		return last.current.value;
	});
}
