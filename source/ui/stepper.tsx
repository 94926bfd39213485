import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {FieldView} from '../app/views/form.js';
import type {ButtonView} from '../app/views/play/play-view.js';
import {ButtonRow} from './button.js';
import {Spans} from './lines.js';
import {useLook} from './look.js';

type Props = FieldView & {
	/** Its place in the form. */
	readonly field: number;
	readonly width: number;
};

/** "❯ Time limit 10:00", and a column on either side. */
const wordsWidth = 20;
const narrowestSide = 11;

/** A name and its value, between the buttons that lower it and those that raise it. */
export function Stepper({field, label, value, bigStep, isFocused, width}: Props): ReactNode {
	const button = (sign: '-' | '+', big: boolean): ButtonView => ({
		label: big ? `${sign}${bigStep}` : sign,
		id: `${field}${sign}${big}`,
		action: {type: 'adjust', field, by: sign === '-' ? -1 : 1, big},
	});
	const sideWidth = Math.max(narrowestSide, Math.floor((width - wordsWidth - 2) / 4) * 2 + 1);
	const room = width - 2 * sideWidth - 2;
	const {targetRows, touch} = useLook();
	const tone = isFocused ? 'yellow' : 'white';
	const mark = touch ? '' : isFocused ? '❯ ' : '  ';
	const wordings = [mark + label, mark + label.split(' ')[0]];
	const name = wordings.find(text => text.length + value.length < room) ?? mark;
	return (
		<Box
			height={targetRows}
			width={width}
			alignItems={targetRows > 2 ? 'center' : 'flex-start'}
			columnGap={1}
			flexShrink={0}
		>
			<ButtonRow buttons={[button('-', true), button('-', false)]} width={sideWidth} />
			<Spans
				line={[
					{text: name.padEnd(room - value.length), tone, strong: isFocused},
					{text: value, tone, strong: true},
				]}
			/>
			<ButtonRow buttons={[button('+', false), button('+', true)]} width={sideWidth} />
		</Box>
	);
}
