import type {ComponentType} from 'react';
import type {AppState, Dialog} from '../../app/app-state.js';
import {holdingJob} from '../../app/pending.js';
import {rulesOf} from '../../app/queries.js';
import {loadedModes} from '../../app/registry.js';
import {dialogOf, promptOf, shownScreen} from '../../app/stack.js';
import {useSelect} from '../use-select.js';

/** Gives a component the open dialog, for as long as there is one. */
export function withDialog(Screen: ComponentType<{readonly dialog: Dialog}>): ComponentType {
	return () => {
		const dialog = useSelect(dialogOf);
		return dialog && <Screen dialog={dialog} />;
	};
}

/** By layout. A mode adds its own by `components`. */
const screens: Readonly<Record<string, () => Promise<ComponentType>>> = {
	splash: async () => (await import('./splash.js')).SplashScreen,
	menu: async () => (await import('./menu.js')).MenuScreen,
	settings: async () => (await import('./settings.js')).SettingsScreen,
	form: async () => (await import('./form.js')).FormScreen,
	play: async () => (await import('./play.js')).PlayScreen,
	map: async () => (await import('./map.js')).MapScreen,
	reader: async () => (await import('./reader.js')).ReaderScreen,
	files: async () => (await import('./files.js')).FilesScreen,
	seed: async () => (await import('./seed.js')).SeedScreen,
	waiting: async () => (await import('./waiting.js')).WaitingScreen,
	dialog: async () => withDialog((await import('./dialog.js')).DialogScreen),
	more: async () => withDialog((await import('./more.js')).MoreScreen),
	keypad: async () => withDialog((await import('./seed.js')).KeypadScreen),
};

const loaded: Record<string, ComponentType> = {};

/** Loads the component of one layout, or all of them. */
export async function loadScreens(only?: string): Promise<void> {
	for (const [layout, load] of Object.entries(screens))
		if (layout === (only ?? layout)) loaded[layout] ??= await load();
	if (only !== undefined && loaded[only]) return;
	for (const {components} of loadedModes()) Object.assign(loaded, await components?.());
}

export function componentFor(layout: string): ComponentType {
	return loaded[layout] as ComponentType;
}

export function layoutOf(state: AppState): string {
	const [dialog, screen] = [dialogOf(state), shownScreen(state)];
	if (dialog) return dialog.layout ?? 'dialog';
	if (promptOf(state)?.purpose === 'seed') return 'seed';
	if (screen.kind === 'menu' && holdingJob(state)?.holds === 'for-another-board') return 'waiting';
	const {layout = screen.kind} = rulesOf(state, screen);
	return typeof layout === 'string' ? layout : layout(state);
}
