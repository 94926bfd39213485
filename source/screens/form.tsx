'use lazy';
import type {ReactNode} from 'react';
import {ButtonRow} from '../components/button.js';
import {Frame, Speech} from '../components/frame.js';
import {useLook} from '../components/look.js';
import {Stepper} from '../components/stepper.js';
import {useSelect} from '../components/use-select.js';
import {paragraphs} from '../state/words.js';
import {formView} from '../views/form.js';

export function FormScreen(): ReactNode {
	const {columns, rows, targetRows} = useLook();
	const view = useSelect(formView);
	if (!view) return undefined;
	const {title, fields, buttons} = view;
	const width = Math.min(60, columns - (columns > 44 ? 2 : 0));
	const speech = paragraphs(view.speech, width);
	const spare = rows - 2 - (fields.length + 1) * targetRows;
	return (
		<Frame title={title}>
			{fields.map((field, index) => (
				<Stepper key={field.label} {...field} field={index} width={width} />
			))}
			<Speech lines={spare > 4 ? [[], ...speech] : speech} height={Math.min(spare, Math.max(5, speech.length + 1))} />
			<ButtonRow buttons={buttons} width={width} />
		</Frame>
	);
}
