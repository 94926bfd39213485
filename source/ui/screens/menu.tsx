import type {ReactNode} from 'react';
import type {MenuSection} from '../../app/navigation.js';
import {screenOf} from '../../app/stack.js';
import {entryPreview, firstHighlighted, sectionView} from '../../app/views/menu.js';
import {Frame} from '../frame.js';
import {PreviewList} from '../list/preview-list.js';
import {useSelect} from '../use-select.js';
import {FrontScreen} from './front.js';

/** What an entry of the menu leads to. */
function SectionScreen({section}: {readonly section: MenuSection}): ReactNode {
	const {title, entries} = useSelect(state => sectionView(state, section));
	const first = useSelect(state => firstHighlighted(state, entries));
	return (
		<Frame title={title}>
			<PreviewList key={title} {...{entries, first}} previewOf={entryPreview} />
		</Frame>
	);
}

export function MenuScreen(): ReactNode {
	const section = useSelect(state => screenOf(state, 'menu')?.section);
	return section ? <SectionScreen section={section} /> : <FrontScreen />;
}
