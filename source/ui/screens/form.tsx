import {Box} from 'ink';
import type {ReactNode} from 'react';
import {formPreview, formView} from '../../app/views/form.js';
import {ButtonRow} from '../button.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {besideFrom, PreviewPane} from '../list/preview-list.js';
import {useLook} from '../look.js';
import {Stepper} from '../stepper.js';
import {useSelect} from '../use-select.js';
import {evenParagraphs} from '../writing.js';

const leastPreviewRows = 4;

/** Steppers, with a picture of what they would deal: beside them on a desk, and above them on a phone. */
export function FormScreen(): ReactNode {
	const look = useLook();
	const view = useSelect(formView);
	if (!view) return undefined;
	const {title, fields, buttons} = view;
	const room = frameRoom(look);
	const isBeside = room.width >= besideFrom;
	const width = isBeside ? (room.width >= 100 ? 46 : 42) : room.width;
	const speech = evenParagraphs(view.speech, width - 2);
	const spare = room.height - (fields.length + 1) * look.targetRows;
	const speechRows = Math.min(spare, isBeside ? 5 : fields.length > 2 ? 2 : 4);
	const pane = isBeside
		? {width: room.width - width - 2, height: room.height - 1}
		: {width, height: Math.min(22, spare - speechRows)};
	// A long message covers the picture, so that no button moves.
	const overflow = isBeside ? 0 : Math.max(0, Math.min(pane.height, speech.length - speechRows));
	const words = (
		<Lines
			lines={isBeside && speech.length < speechRows ? [[], ...speech] : speech}
			height={speechRows + overflow}
			centred
		/>
	);
	return (
		<Frame title={title}>
			<Box flexDirection={isBeside ? 'row-reverse' : 'column'} alignItems="center" columnGap={2} flexShrink={0}>
				<PreviewPane
					width={pane.width}
					height={pane.height - overflow}
					previewOf={state => (pane.height - overflow >= leastPreviewRows ? formPreview(state) : undefined)}
				/>
				<Box flexDirection="column" alignItems="center" flexShrink={0}>
					{!isBeside && words}
					{fields.map((field, index) => (
						<Stepper key={field.label} {...field} field={index} width={width} />
					))}
					{isBeside && words}
					<ButtonRow buttons={buttons} width={width} />
				</Box>
			</Box>
		</Frame>
	);
}
