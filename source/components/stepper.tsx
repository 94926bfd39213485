import {Box} from 'ink';
import type {ReactNode} from 'react';
import {centred} from '../state/words.js';
import type {FieldView} from '../views/form.js';
import type {ButtonView} from '../views/play/play-view.js';
import {ButtonRow} from './button.js';
import {Spans} from './lines.js';
import {useLook} from './look.js';

type Props = FieldView & {
	/** Its place in the form. */
	readonly field: number;
	readonly width: number;
};

const labelWidth = 13;
const valueWidth = 8;

export function Stepper({field, label, value, bigStep, isFocused, width}: Props): ReactNode {
	const button = (sign: '-' | '+', big: boolean): ButtonView => ({
		label: big ? `${sign}${bigStep}` : ` ${sign} `,
		id: `${field}${sign}${big}`,
		purpose: big ? undefined : 'handle',
		action: {type: 'adjust', field, by: sign === '-' ? -1 : 1, big},
	});
	const sideWidth = Math.floor((width - labelWidth - valueWidth - 2) / 4) * 2 + 1;
	const {targetRows} = useLook();
	const tone = isFocused ? 'yellow' : 'white';
	return (
		<Box height={targetRows} width={width} alignItems={targetRows > 2 ? 'center' : 'flex-start'} flexShrink={0}>
			<Box width={labelWidth}>
				<Spans line={[{text: `${isFocused ? '❯' : ' '} ${label}`, tone, strong: isFocused}]} />
			</Box>
			<ButtonRow buttons={[button('-', true), button('-', false)]} width={sideWidth} />
			<Spans line={[{text: centred(value, width - labelWidth - 2 * sideWidth), tone, strong: true}]} />
			<ButtonRow buttons={[button('+', false), button('+', true)]} width={sideWidth} />
		</Box>
	);
}
