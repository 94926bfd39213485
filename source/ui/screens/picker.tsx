'use lazy';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {pickerEntries, pickerPreview} from '../../modes/rooms/views/picker.js';
import {Frame} from '../frame.js';
import {Showcase} from '../showcase.js';
import {useSelect} from '../use-select.js';

/** The rules and the grade of a single room. */
export function PickerScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const entries = useSelect(state => pickerEntries(state, dialog));
	return (
		<Frame title={dialog.title}>
			<Showcase entries={entries} previewOf={pickerPreview} hasLead />
		</Frame>
	);
}
