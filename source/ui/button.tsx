import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ButtonView} from '../app/views/play/play-view.js';
import {shares} from '../app/views/shares.js';
import {centred, type Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import {mixed} from '../terminal/colours.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';
import {Painting} from './canvas.js';
import {type Look, useLook} from './look.js';
import {useStage} from './stage.js';
import {type PatchName, patchStyle} from './themes/theme.js';
import {clipped, lengthOf, paintLine} from './writing.js';

type ButtonFace = Size & {
	readonly label: Line;
	/** All are plain, but for the main one or the highlighted one, and a switch that is on. */
	readonly patch: Extract<PatchName, 'plain' | 'accent' | 'bright'>;
	/** It is the highlighted entry of a list, or the position of a switch. */
	readonly isMarked?: boolean | undefined;
	/** Its key or its gist, in place of its lower edge. It is empty for a button that has none, in a row of some that do. */
	readonly caption?: string | undefined;
};

export function paintButton(pen: Pen, look: Look, {label, width, height, patch, isMarked, caption}: ButtonFace): void {
	const {theme, hasBlocks, hasColour} = look;
	// A thin button has no gap beneath it, so a darker shade sets it apart.
	const paper = mixed(theme.patches[patch][1], theme.paper, height === 1 && patch === 'plain' ? 0.45 : 0);
	const middle = (height - 1) >> 1;
	const inset = Number(!hasBlocks && lengthOf(label) + 2 <= width);
	const inner = width - 2 * inset;
	const line = clipped(isMarked && lengthOf(label) + 2 <= inner ? [{text: '❯ '}, ...label] : label, inner);
	const face = patchStyle(theme, patch, !hasColour && (isMarked || patch === 'bright') ? bold | inverse : bold);
	const edge = styleOf(hasBlocks ? paper : theme.tones.grey);
	// Half blocks leave a gap between stacked buttons, and every row takes the tap.
	for (let row = 0; row < height; row++) {
		if (row === height - 1 && height > 1)
			pen(0, row, hasBlocks ? '▀'.repeat(width) : `╰${'─'.repeat(width - 2)}╯`, edge);
		else if (row < middle && row === 0) pen(0, 0, hasBlocks ? '▄'.repeat(width) : `╭${'─'.repeat(width - 2)}╮`, edge);
		else {
			if (inset) pen(0, row, '│'.repeat(width), edge);
			pen(inset, row, ' '.repeat(inner), height === 1 && patch === 'plain' ? styleOf(0, paper) : face);
		}
	}
	if (caption !== undefined && height > 1) {
		const text = centred(caption, width);
		// Buttons of two rows have no other gap between them.
		if (hasBlocks) paintLine(pen, theme, [0, height - 1], [{text, tone: 'grey'}], height > 2 ? paper : theme.paper);
		else pen(text.indexOf(caption), height - 1, caption, edge);
	}
	const start = inset + ((inner - lengthOf(line)) >> 1);
	if (patch === 'plain') paintLine(pen, theme, [start, middle], line, paper);
	else pen(start, middle, line.map(({text}) => text).join(''), face);
}

/** `keyOf` names the key of a button, which is shown where there is room for it. */
type RowProps = {
	readonly buttons: readonly ButtonView[];
	readonly width: number;
	readonly height?: number;
	readonly keyOf?: ((button: ButtonView) => string | undefined) | undefined;
};

/** Equal widths where every label has room to breathe. Otherwise the spare columns go in pairs, which centres a label. */
export function buttonWidths(labels: readonly number[], width: number): number[] {
	const {length} = labels;
	const room = width - (length - 1);
	const leastPadding = width > 44 || length <= 3 ? 1 : 2;
	if (labels.every(label => label + leastPadding <= Math.floor(room / length))) return shares(width, length, 1);
	let spare = room - labels.reduce((sum, label) => sum + label, 0);
	const each = spare >= 2 * length ? 2 * Math.floor(spare / (2 * length)) : Number(spare >= length);
	spare -= each * length;
	return labels.map((label, index) => {
		const more = index === length - 1 ? spare : Math.min(Math.max(0, spare), each === 1 ? 1 : 2);
		spare -= more;
		return Math.max(2, label + each + more);
	});
}

export function ButtonRow(props: RowProps): ReactNode {
	const {store} = useStage();
	const look = useLook();
	const widths = buttonWidths(
		props.buttons.map(({label}) => label.length),
		props.width,
	);
	const main = props.buttons.find(({rank, isOn}) => rank === 'main' && isOn !== false);
	const row = props.buttons.map((button, index) => {
		const {action, label, id = label, isOn} = button;
		const size = {width: widths[index] ?? 0, height: props.height ?? look.targetRows};
		const key = props.keyOf?.(button);
		const caption = props.keyOf && size.height > 2 ? (key ?? '') : undefined;
		const before =
			caption === undefined &&
			!look.touch &&
			label.length + 4 <= size.width &&
			(key ?? (button.rank === 'more' && button.key));
		const line: Line = [
			...(before && before.length === 1 ? [{text: `${before} `, tone: 'grey'} as const] : []),
			{text: label, strong: true},
		];
		const patch = button === main ? 'accent' : isOn ? 'bright' : 'plain';
		const paint = (pen: Pen, isPressed: boolean): void =>
			paintButton(pen, look, {...size, caption, label: line, patch: isPressed ? 'bright' : patch, isMarked: isOn});
		return (
			<Painting
				key={id}
				{...size}
				of={({pressed}) => pressed?.id === id}
				paint={paint}
				onPress={() => store.dispatch({type: 'press', id, action})}
			/>
		);
	});
	return (
		<Box width={props.width} columnGap={1} flexShrink={0}>
			{row}
		</Box>
	);
}
