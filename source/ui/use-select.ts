import {useRef, useSyncExternalStore} from 'react';
import type {AppState} from '../app/app-state.js';
import {useStage} from './stage.js';

/** For plain data only, on which it is much quicker than Node's own comparison. */
export function isSame(one: unknown, other: unknown): boolean {
	if (Object.is(one, other)) return true;
	if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
	const [first, second] = [one as Record<string, unknown>, other as Record<string, unknown>];
	const keys = Object.keys(first);
	return (
		keys.length === Object.keys(second).length && keys.every(key => key in second && isSame(first[key], second[key]))
	);
}

/**
 * Reads small, plain data from the state, and renders again only when that data differs. Every render costs a whole
 * Ink frame, so a cursor move should change nothing that is read this way.
 */
export function useSelect<Value>(select: (state: AppState) => Value): Value {
	const {store} = useStage();
	const last = useRef<{value: Value}>(undefined);
	return useSyncExternalStore(store.subscribe, () => {
		const value = select(store.getState());
		if (!last.current || !isSame(last.current.value, value)) last.current = {value};
		return last.current.value;
	});
}
