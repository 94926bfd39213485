import {createContext, useContext} from 'react';
import type {AppState} from '../app/app-state.js';
import {pointerMode, usesFingers} from '../app/queries.js';
import {fromColumns, fromRows} from '../app/views/breakpoints.js';
import type {ColourDepth} from '../terminal/colours.js';
import type {Finish} from '../terminal/frame-writer.js';
import type {Repertoire} from '../terminal/glyphs.js';
import {bold, inverse, type Style} from '../terminal/surface.js';
import {themeById} from './themes/list.js';
import {type PatchName, patchStyle, type Theme} from './themes/theme.js';

/** What every part of a screen needs to know about the terminal and the player's taste. */
export type Look = {
	readonly columns: number;
	readonly rows: number;
	readonly theme: Theme;
	readonly depth: ColourDepth;
	readonly hasColour: boolean;
	/** Half-block characters can be used to shape patches of colour. */
	readonly hasBlocks: boolean;
	/** It has those, and more than sixteen colours to shade them with. */
	readonly hasShades: boolean;
	/** Cells of an even height share a row with the next, half each, which centres their text. */
	readonly hasSeams: boolean;
	/** Only plain characters can be counted on. The frame writer has a stand-in for any other that is drawn. */
	readonly ascii: boolean;
	readonly touch: boolean;
	/** The rows of a button, or of any other main target. */
	readonly targetRows: number;
	/** A small phone has better uses for the row. */
	readonly hasFooter: boolean;
};

function repertoireOf({settings, capabilities}: AppState): Repertoire {
	if (settings.ascii || !capabilities.unicode) return 'ascii';
	return capabilities.isConsole ? 'console' : capabilities.isWide ? 'unambiguous' : 'full';
}

export function lookOf(state: AppState): Look {
	const {terminal, settings, capabilities} = state;
	const ascii = repertoireOf(state) !== 'full';
	const hasColour = capabilities.depth > 0;
	const hasBlocks = hasColour && !ascii;
	// A press on a seam cannot say which cell was meant, so seams are only for keys, and for taps that merely select.
	const playsByPressing =
		pointerMode(state) !== 'touch' && (settings.pointer !== undefined || state.steering !== 'keys-alone');
	return {
		columns: terminal.width,
		rows: terminal.height,
		theme: themeById(settings.theme),
		depth: capabilities.depth,
		hasColour,
		hasBlocks,
		hasShades: hasBlocks && capabilities.depth > 16,
		hasSeams: hasBlocks && !playsByPressing,
		ascii,
		touch: usesFingers(state),
		hasFooter: terminal.height >= fromRows.tall || !usesFingers(state),
		targetRows: terminal.height >= fromRows.short ? 3 : 2,
	};
}

/** The columns to fill: all of a small phone's, and otherwise all but one at each edge. */
export function fullWidth({columns}: Look): number {
	return columns - (columns >= fromColumns.phone ? 2 : 0);
}

/** Longer lines are hard to read. */
export const widestText = 76;

export function textWidth({columns}: Look): number {
	return Math.min(widestText, columns - 2);
}

export function isPhone({columns}: Look): boolean {
	return columns < fromColumns.desk;
}

/** A patch that stands out even where there is no colour. */
export function litStyle({theme, hasColour}: Look, name: PatchName): Style {
	return patchStyle(theme, name, hasColour ? bold : bold | inverse);
}

export function finishOf(state: AppState): Finish {
	const {theme, depth} = lookOf(state);
	const {isConsole} = state.capabilities;
	return {depth, repertoire: repertoireOf(state), isConsole, ink: theme.tones.white, paper: theme.paper};
}

export const LookContext = createContext<Look | undefined>(undefined);

export const useLook = (): Look => useContext(LookContext) as Look;
