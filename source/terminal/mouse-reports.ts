import {withLatinDigits} from '../text/digits.js';

export type PointerButton = 'left' | 'middle' | 'right';

type Place = {readonly x: number; readonly y: number};

export type MouseInput =
	| (Place & {
			readonly type: 'press';
			readonly button: PointerButton;
			/** Ctrl, Alt or Shift was down. */
			readonly isModified?: true;
			/** It came in the old form, whose senders do not all report releases. */
			readonly isOldStyle?: true;
	  })
	/** The old form does not say which button it was. */
	| (Place & {readonly type: 'release'; readonly button?: PointerButton; readonly isModified?: true})
	| (Place & {readonly type: 'drag'})
	| {readonly type: 'wheel'; readonly dx: number; readonly dy: number};

const bits = {button: 3, shift: 4, modifiers: 28, motion: 32, wheel: 64} as const;

function mouseInput([code = 0, column = 0, row = 0]: readonly number[], isRelease: boolean): MouseInput | undefined {
	const which = code & bits.button;
	if (code < 0 || code >= 128) return undefined;
	if (code & bits.wheel) {
		if (isRelease || code & bits.motion) return undefined;
		const step = which % 2 === 0 ? -1 : 1;
		return which > 1 || code & bits.shift ? {type: 'wheel', dx: step, dy: 0} : {type: 'wheel', dx: 0, dy: step};
	}
	const button = (['left', 'middle', 'right'] as const)[which];
	const place = {x: column - 1, y: row - 1};
	if (code & bits.motion) return button && {type: 'drag', ...place};
	const rest = code & bits.modifiers ? {...place, isModified: true as const} : place;
	return button ? {type: isRelease ? 'release' : 'press', button, ...rest} : {type: 'release', ...rest};
}

/** The SGR report, between "ESC [ <" and its last letter. Termux writes its numbers in the phone's own digits. */
export function sgrMouse(parameters: string, final: string): MouseInput | undefined {
	const numbers = /^(\d+);(-?\d+);(-?\d+)$/.exec(withLatinDigits(parameters));
	return numbers && 'Mm'.includes(final) ? mouseInput(numbers.slice(1).map(Number), final === 'm') : undefined;
}

/** The three characters after "ESC [ M", from terminals that lack the SGR report. */
export function oldMouse(characters: string): MouseInput | undefined {
	const input = mouseInput(
		[0, 1, 2].map(index => characters.charCodeAt(index) - 32),
		false,
	);
	return input?.type === 'press' ? {...input, isOldStyle: true} : input;
}
