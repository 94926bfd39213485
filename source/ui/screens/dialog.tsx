import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {paragraphs, runOn} from '../../app/words.js';
import {Cards} from '../cards/cards.js';
import {Tableau} from '../cards/tableau.js';
import {Frame} from '../frame.js';
import {Lines} from '../lines.js';
import {List} from '../list.js';
import {layOutList, widestText} from '../list-layout.js';
import {useLook} from '../look.js';

type Props = {readonly dialog: Dialog};

function Plain({dialog}: Props): ReactNode {
	const {text, entries, first} = dialog;
	const look = useLook();
	const width = Math.min(widestText, look.columns - 2);
	const body = look.rows - 1 - Number(look.hasFooter);
	const roomy = paragraphs(text, width);
	const lines = roomy.length > body / 2 ? runOn(text, width) : roomy;
	const gap = Number(lines.length > 0);
	const layout = layOutList(entries, look, body - lines.length - gap);
	return (
		<>
			<Box marginBottom={gap} width={width} justifyContent="center" flexShrink={0}>
				<Lines lines={lines} centred />
			</Box>
			<List key={entries[0]?.detail} {...{entries, layout, first}} />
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
