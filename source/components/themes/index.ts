import {colourBlindTheme} from './colour-blind.js';
import {defaultTheme} from './default.js';
import {highContrastTheme} from './high-contrast.js';
import {lightTheme} from './light.js';
import type {Theme} from './theme.js';

export const themes: readonly Theme[] = [defaultTheme, lightTheme, highContrastTheme, colourBlindTheme];

export function themeById(id: string): Theme {
	return themes.find(theme => theme.id === id) ?? defaultTheme;
}
