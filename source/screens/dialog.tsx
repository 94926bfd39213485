import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Cards} from '../components/cards/cards.js';
import {Tableau} from '../components/cards/tableau.js';
import {Frame} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {List} from '../components/list.js';
import {layOutList, widestText} from '../components/list-layout.js';
import {useLook} from '../components/look.js';
import type {Dialog} from '../state/app-state.js';
import {paragraphs, runOn} from '../state/words.js';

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
