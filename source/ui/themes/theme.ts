import type {Tone} from '../../app/words.js';
import type {Colour} from '../../terminal/colours.js';
import {bold, type Style, styleOf} from '../../terminal/surface.js';

/** A block of colour with text on it. The accent is for the main button, and "bright" is the cursor. */
export type PatchName = 'red' | 'green' | 'yellow' | 'magenta' | 'plain' | 'accent' | 'bright' | 'wall';
type Patch = readonly [ink: Colour, paper: Colour];

export type Theme = {
	/** As stored in the settings. */
	readonly id: string;
	readonly name: string;
	/** The contrast that all text has, and is given again once light has tinted its tile. */
	readonly leastContrast: number;
	readonly paper: Colour;
	/** Behind a side panel or a card. */
	readonly panel: Colour;
	/** Colours of text on the paper, on a panel and on open cells. */
	readonly tones: Readonly<Record<Tone, Colour>>;
	/** The clues 1 to 8, on open cells. */
	readonly numbers: readonly Colour[];
	/** Two shades each, laid as a chequerboard. */
	readonly open: readonly [Colour, Colour];
	readonly hidden: readonly [Colour, Colour];
	readonly patches: Readonly<Record<PatchName, Patch>>;
	/** From 0 to 1: how much of a place's own colours is taken, and how far the torch changes them. */
	readonly lighting: {readonly tint: number; readonly depth: number};
};

export function patchStyle(theme: Theme, name: PatchName, attributes = bold): Style {
	return styleOf(...theme.patches[name], attributes);
}

/** A colour as Ink's props take it. */
export function inkColour(colour: Colour): string {
	return `#${colour.toString(16).padStart(6, '0')}`;
}
