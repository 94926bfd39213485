import type {AppState} from '../../../app/app-state.js';
import {keyLabel} from '../../../app/keys/own.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {type StepInHand, tapVerbFor} from '../state/steps.js';

const buttons = {reveal: 'reveal', flag: 'flag', chord: 'chord', suspect: 'flag', note: 'flag'} as const;

export function stepSpotlight({verb, cell, clues}: StepInHand): Spotlight {
	const is = verb === 'reveal' ? 'safe' : verb === 'flag' ? 'trap' : 'doubtful';
	return {cause: 'lesson', facts: clues.map(clue => ({kind: 'clue', cell: clue, tiles: []})), target: {cell, is}};
}

/** What the hand must do now, and the button for that, unless it is to press a tile. */
export function gestureFor(state: AppState, screen: PlayScreen, step: StepInHand): {text: string; button?: string} {
	const {verb, name, cell, note} = step;
	const button = buttons[verb];
	const after = verb === 'note' ? `, and pick ${note}` : '';
	const isSelected = screen.play.cursor === cell;
	switch (pointerMode(state)) {
		case 'touch':
			return isSelected
				? {text: `Now tap ${button.toUpperCase()}${after}.`, button}
				: {text: `Tap ${name} to select it.`};
		case 'one-tap':
			return screen.tapVerb === tapVerbFor(step)
				? {text: `A tap does what is lit. Tap ${name}${after}.`}
				: {text: `Tap ${tapVerbFor(step) === 'mark' ? 'FLAG' : 'REVEAL'}, then ${name}.`};
		default: {
			const [click, key] =
				button === 'flag'
					? ['Right-click', note ?? keyLabel(state.parts, 'flag')]
					: ['Click', keyLabel(state.parts, 'reveal')];
			const text = `${click} ${name}, or ${isSelected ? `press ${key}` : `go there by arrows and press ${key}`}.`;
			return isSelected ? {text, button} : {text};
		}
	}
}

export function typedGesture({verb, name, note}: StepInHand, letter: string): string {
	const typed = {reveal: `D${name}`, flag: `F${name}`, chord: `C${name}`, suspect: `suspect ${name}`};
	return `Type ${verb === 'note' ? `${letter}=${note}` : typed[verb]}.`;
}
