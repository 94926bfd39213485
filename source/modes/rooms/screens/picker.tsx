import type {ReactNode} from 'react';
import type {Dialog} from '../../../app/app-state.js';
import {Frame} from '../../../ui/frame.js';
import {PreviewList} from '../../../ui/list/preview-list.js';
import {withDialog} from '../../../ui/screens/layouts.js';
import {useSelect} from '../../../ui/use-select.js';
import {pickerEntries, pickerPreview} from '../views/picker.js';

/** The rules and the grade of a single room. */
function PickerScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const entries = useSelect(state => pickerEntries(state, dialog));
	return (
		<Frame title={dialog.title}>
			<PreviewList entries={entries} previewOf={pickerPreview} hasLead />
		</Frame>
	);
}

export const components = {picker: withDialog(PickerScreen)};
