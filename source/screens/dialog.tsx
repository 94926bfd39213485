import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Cards} from '../components/cards.js';
import {Figure} from '../components/figure.js';
import {Frame} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {List} from '../components/list.js';
import {layOutKeypad, layOutList, widestText} from '../components/list-layout.js';
import {useLook} from '../components/look.js';
import {fittedPicture} from '../components/pictures/gallery.js';
import type {Dialog} from '../state/app-state.js';
import {paragraphs, runOn} from '../state/words.js';

export function DialogScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const {title, status, pictureId, text, entries, first} = dialog;
	const look = useLook();
	const width = Math.min(widestText, look.columns - 2);
	const hasCards = entries.some(({card}) => card);
	const body = look.rows - 1 - Number(look.hasFooter);
	const roomy = paragraphs(text, width);
	const lines = roomy.length > body / 2 ? runOn(text, width) : roomy;
	const gap = Number(lines.length > 0 && (!hasCards || look.rows >= (entries.length > 8 ? 30 : 24)));
	const rows = body - lines.length - gap;
	const layout = dialog.isKeypad ? layOutKeypad(entries.length, look) : layOutList(entries, look, rows);
	const picture =
		pictureId === undefined || hasCards ? undefined : fittedPicture(pictureId, {width, height: rows - layout.height});
	const key = title + (hasCards ? '' : entries[0]?.detail);
	return (
		<Frame {...{title, status}}>
			{picture && <Figure picture={picture} />}
			<Box marginBottom={gap} width={width} justifyContent="center" flexShrink={0}>
				<Lines lines={lines} centred />
			</Box>
			{hasCards ? <Cards key={key} {...{entries, rows, first}} /> : <List key={key} {...{entries, layout, first}} />}
		</Frame>
	);
}
