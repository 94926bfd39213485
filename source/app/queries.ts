import type {Size} from '../board/grid.js';
import type {Game} from '../game/game.js';
import type {Pointer} from '../storage/settings.js';
import type {AppState, Screen} from './app-state.js';
import type {Grid, ScreenRules} from './feature.js';
import type {Context, KeyGroup} from './keys/binding.js';
import {playOf, playOfKind} from './play/screen.js';
import {shownScreen, topScreen} from './stack.js';

export const smallestTerminal: Size = {width: 40, height: 20};

export function isTooSmall({terminal}: AppState): boolean {
	return terminal.width < smallestTerminal.width || terminal.height < smallestTerminal.height;
}

export function gameOf(state: AppState): Game | undefined {
	const play = playOf(state);
	return play?.kind === 'game' ? play.game : undefined;
}

export function rulesOf({parts}: AppState, {kind}: Pick<Screen, 'kind'>): ScreenRules {
	return parts.screens[kind] as ScreenRules;
}

/** What the keys mean at the moment. */
export function contextOf(state: AppState): Context {
	const {context} = rulesOf(state, topScreen(state));
	return typeof context === 'string' ? context : context(state);
}

export function hasKeysFor(state: AppState, group: KeyGroup): boolean {
	return state.parts.contexts[contextOf(state)]?.includes(group) ?? false;
}

export function gridOf(state: AppState): Grid | undefined {
	return rulesOf(state, shownScreen(state)).grid?.(state);
}

export function pointerMode({settings, capabilities}: AppState): Pointer {
	return settings.pointer ?? (capabilities.termux ? 'touch' : 'mouse');
}

export function usesFingers(state: AppState): boolean {
	return pointerMode(state) !== 'mouse';
}

/** Under proot or ssh a phone cannot be told from a desk, so the first press asks. */
export function mustAskPointer(state: AppState): boolean {
	const {kind} = topScreen(state);
	return state.settings.pointer === undefined && !state.capabilities.termux && (kind === 'splash' || kind === 'menu');
}

export const gamePlayOf = playOfKind('game', 'a classic game');
