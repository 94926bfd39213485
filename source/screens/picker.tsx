'use lazy';
import type {ReactNode} from 'react';
import {Frame} from '../components/frame.js';
import {Showcase} from '../components/showcase.js';
import {useSelect} from '../components/use-select.js';
import type {Dialog} from '../state/app-state.js';
import {pickerEntries, pickerPreview} from '../views/rooms/picker.js';

/** The rules and the grade of a single room. */
export function PickerScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const entries = useSelect(state => pickerEntries(state, dialog));
	return (
		<Frame title={dialog.title}>
			<Showcase entries={entries} previewOf={pickerPreview} hasLead />
		</Frame>
	);
}
