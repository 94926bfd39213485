import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {paragraphs, runOn} from '../../app/words.js';
import {Cards} from '../cards/cards.js';
import {Tableau} from '../cards/tableau.js';
import {Frame, fullRows} from '../frame.js';
import {Lines} from '../lines.js';
import {FittedList} from '../list/columns.js';
import {textWidth, useLook} from '../look.js';

type Props = {readonly dialog: Dialog};

function Plain({dialog}: Props): ReactNode {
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

export function DialogScreen({dialog}: Props): ReactNode {
	const {title, status, pictureId, entries} = dialog;
	const Body = entries.some(({card}) => card) ? Cards : pictureId === undefined ? Plain : Tableau;
	return (
		<Frame {...{title, status}}>
			<Body key={title} dialog={dialog} />
		</Frame>
	);
}
