import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {AppState} from '../state/app-state.js';
import {centred} from '../state/words.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';
import type {ButtonView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {type Look, useLook} from './look.js';
import {useStage} from './stage.js';
import {type PatchName, patchStyle} from './themes/theme.js';

type Props = {
	readonly label: string;
	readonly colour: PatchName;
	readonly id?: string;
	/** It is the highlighted entry of a list, or the position of a switch. */
	readonly isFocused?: boolean | undefined;
	readonly width: number;
	readonly onPress: () => void;
};

const purposeColours = {mark: 'red', aid: 'magenta', handle: 'blue'} as const;

function colourOf({rank, purpose}: ButtonView): PatchName {
	return rank === 'main' ? 'green' : purpose ? purposeColours[purpose] : 'plain';
}

export const buttonHeight = 3;

function paintButton(pen: Pen, look: Look, {label, width, colour, isFocused}: Props, isPressed: boolean): void {
	const patch = isFocused || isPressed ? 'bright' : colour;
	const face = patchStyle(look.theme, patch, !look.hasColour && patch === 'bright' ? bold | inverse : bold);
	const isFramed = !look.hasBlocks && label.length + 2 <= width;
	const inner = isFramed ? width - 2 : width;
	const text = centred(isFocused && label.length + 2 <= inner ? `❯ ${label}` : label, inner);
	if (look.hasBlocks) {
		// Half blocks above and below leave a gap between stacked buttons, and all three rows take the tap.
		const edge = styleOf(look.theme.patches[patch][1]);
		pen(0, 0, '▄'.repeat(width), edge);
		pen(0, 2, '▀'.repeat(width), edge);
	} else {
		const edge = styleOf(look.theme.tones.grey);
		pen(0, 0, `╭${'─'.repeat(width - 2)}╮`, edge);
		pen(0, 1, '│'.repeat(width), edge);
		pen(0, 2, `╰${'─'.repeat(width - 2)}╯`, edge);
	}
	pen(isFramed ? 1 : 0, 1, text, face);
}

export function Button(props: Props): ReactNode {
	const look = useLook();
	const {width, onPress, id = props.label} = props;
	const paint = (pen: Pen, state: AppState): void => paintButton(pen, look, props, state.pressed?.id === id);
	return <Canvas width={width} height={buttonHeight} paint={paint} onPress={onPress} />;
}

type RowProps = {readonly buttons: readonly ButtonView[]; readonly width: number};

/** Equal widths where the longest label fits them; otherwise each label gets an equal share of the spare room. */
function widthsOf({buttons, width}: RowProps): number[] {
	const room = width - (buttons.length - 1);
	const isEqual = buttons.every(({label}) => label.length + 2 <= Math.floor(room / buttons.length));
	const least = buttons.map(({label}) => (isEqual ? 0 : label.length));
	const spare = room - least.reduce((sum, each) => sum + each, 0);
	return least.map((each, index) =>
		Math.max(2, each + Math.floor((spare + buttons.length - 1 - index) / buttons.length)),
	);
}

export function ButtonRow(props: RowProps): ReactNode {
	const {store} = useStage();
	const widths = widthsOf(props);
	return (
		<Box columnGap={1} width={props.width} justifyContent="center" flexShrink={0}>
			{props.buttons.map((button, index) => {
				const {action, label, id = label, isOn} = button;
				return (
					<Button
						key={id}
						id={id}
						label={label}
						colour={colourOf(button)}
						isFocused={isOn}
						width={widths[index] ?? 0}
						onPress={() => store.dispatch({type: 'press', id, action})}
					/>
				);
			})}
		</Box>
	);
}
