'use lazy';
import type {ReactNode} from 'react';
import {Frame} from '../components/frame.js';
import {Showcase} from '../components/showcase.js';
import {useSelect} from '../components/use-select.js';
import type {Section} from '../state/navigation.js';
import {screenOf} from '../state/stack.js';
import {firstHighlighted, sectionView} from '../views/menu.js';
import {entryPreview} from '../views/previews/entries.js';
import {FrontScreen} from './front.js';

/** What an entry of the menu leads to. */
function SectionScreen({section}: {readonly section: Section}): ReactNode {
	const {title, entries} = useSelect(state => sectionView(state, section));
	const first = useSelect(state => firstHighlighted(state, entries));
	return (
		<Frame title={title}>
			<Showcase key={title} {...{entries, first}} previewOf={entryPreview} />
		</Frame>
	);
}

export function MenuScreen(): ReactNode {
	const section = useSelect(state => screenOf(state, 'menu')?.section);
	return section ? <SectionScreen section={section} /> : <FrontScreen />;
}
