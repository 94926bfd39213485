'use lazy';
import type {ReactNode} from 'react';
import {Frame} from '../components/frame.js';
import {useLook} from '../components/look.js';
import {Showcase} from '../components/showcase.js';
import {themes} from '../components/themes/index.js';
import {useSelect} from '../components/use-select.js';
import {settingPreview, settingsEntries} from '../views/settings.js';

export function SettingsScreen(): ReactNode {
	const {theme} = useLook();
	const entries = useSelect(state => settingsEntries(state, themes, theme));
	return (
		<Frame title="Settings">
			<Showcase entries={entries} previewOf={settingPreview} />
		</Frame>
	);
}
