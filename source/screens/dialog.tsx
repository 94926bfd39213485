import {Box} from 'ink';
import type {ReactNode} from 'react';
import {buttonHeight} from '../components/button.js';
import {Frame} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {List, layOutList} from '../components/list.js';
import {useLook} from '../components/look.js';
import type {Dialog} from '../state/app-state.js';
import {type Line, paragraphs} from '../state/words.js';

export function DialogScreen({dialog: {title, picture = [], text, entries}}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const words = paragraphs(text, Math.min(76, look.columns - 2));
	const hasRoom = picture.length > 0 && picture.length + words.length + entries.length * buttonHeight + 6 <= look.rows;
	const lines = hasRoom ? [...picture.map((row): Line => [{text: row, tone: 'yellow'}]), [], ...words] : words;
	const gap = Number(lines.length > 0);
	const keyed = entries.map(entry =>
		entry.key && !look.touch ? {...entry, label: `${entry.label} (${entry.key})`} : entry,
	);
	return (
		<Frame title={title}>
			<Box marginBottom={gap} flexShrink={0}>
				<Lines lines={lines} centred />
			</Box>
			<List
				key={title + entries[0]?.detail}
				entries={keyed}
				layout={layOutList(keyed, look, look.rows - 2 - gap - lines.length)}
			/>
		</Frame>
	);
}
