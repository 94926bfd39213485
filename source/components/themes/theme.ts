import type {Tone} from '../../state/words.js';
import type {Colour} from '../../terminal/colours.js';
import {bold, type Style, styleOf} from '../../terminal/surface.js';

/** A block of colour with text on it: a button, a flag, the cursor. */
export type PatchName = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'plain' | 'bright' | 'wall';
type Patch = readonly [ink: Colour, paper: Colour];

export type Theme = {
	/** As stored in the settings. */
	readonly id: string;
	readonly name: string;
	readonly paper: Colour;
	/** Colours of text on the paper, and on open cells. */
	readonly tones: Readonly<Record<Tone, Colour>>;
	/** The clues 1 to 8, on open cells. */
	readonly numbers: readonly Colour[];
	/** Two shades each, laid as a chequerboard. */
	readonly open: readonly [Colour, Colour];
	readonly hidden: readonly [Colour, Colour];
	readonly hiddenInk: Colour;
	readonly patches: Readonly<Record<PatchName, Patch>>;
};

export function patchStyle(theme: Theme, name: PatchName, attributes = bold): Style {
	return styleOf(...theme.patches[name], attributes);
}

/** A colour as Ink's props take it. */
export function inkColour(colour: Colour): string {
	return `ansi256(${colour})`;
}
