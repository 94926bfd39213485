import {colourBlindTheme} from './colour-blind.js';
import {defaultTheme} from './default.js';
import {highContrastTheme} from './high-contrast.js';
import {lightTheme} from './light.js';
import type {Theme} from './theme.js';

export const themes: readonly Theme[] = [colourBlindTheme, defaultTheme, highContrastTheme, lightTheme];

export function themeById(id: string): Theme {
	return themes.find(theme => theme.id === id) ?? defaultTheme;
}
