import type {ReactNode} from 'react';
import {settingPreview, settingsEntries} from '../../app/views/settings.js';
import {Frame} from '../frame.js';
import {PreviewList} from '../list/preview-list.js';
import {useLook} from '../look.js';
import {themes} from '../themes/list.js';
import {useSelect} from '../use-select.js';

export function SettingsScreen(): ReactNode {
	const {theme} = useLook();
	const entries = useSelect(state => settingsEntries(state, themes, theme));
	return (
		<Frame title="Settings">
			<PreviewList entries={entries} previewOf={settingPreview} />
		</Frame>
	);
}
