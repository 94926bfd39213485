import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {paragraphs, runOn} from '../../app/words.js';
import {fullRows} from '../frame.js';
import {Lines} from '../lines.js';
import {FittedList} from '../list/columns.js';
import {textWidth, useLook} from '../look.js';

/** Words over a list. */
export function TextDialog({dialog}: {readonly dialog: Dialog}): ReactNode {
	const {text, entries, first} = dialog;
	const look = useLook();
	const width = textWidth(look);
	const body = fullRows(look);
	const roomy = paragraphs(text, width);
	const lines = roomy.length > body / 2 ? runOn(text, width) : roomy;
	const gap = Number(lines.length > 0);
	return (
		<>
			<Box marginBottom={gap} width={width} justifyContent="center" flexShrink={0}>
				<Lines lines={lines} centred />
			</Box>
			<FittedList key={entries[0]?.detail} {...{entries, first}} rows={body - lines.length - gap} />
		</>
	);
}
