import {plain} from '../../../board/rules/plain.js';
import type {AppState} from '../../app-state.js';
import {loadedModes} from '../../registry.js';

/** Those of these rules that the player has neither been taught nor won a room under. */
export function unmetRules({settings, records}: AppState, ids: readonly string[]): string[] {
	const hasWon = (id: string): boolean => loadedModes().some(({hasWonUnder}) => hasWonUnder?.(records, id));
	return ids.filter(id => id !== plain.id && !settings.rulesMet.includes(id) && !hasWon(id));
}
