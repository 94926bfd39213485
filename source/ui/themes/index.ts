import * as listed from './list.js';
import type {Theme} from './theme.js';

export const themes: readonly Theme[] = Object.values(listed).sort((a, b) => (a.id < b.id ? -1 : 1));

export function themeById(id: string): Theme {
	return themes.find(theme => theme.id === id) ?? listed.defaultTheme;
}
