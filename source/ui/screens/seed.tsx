import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {promptOf} from '../../app/stack.js';
import {backButton} from '../../app/views/play/buttons.js';
import {ButtonRow} from '../button.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {List} from '../list/list.js';
import {Rows} from '../list/rows.js';
import {useLook} from '../look.js';
import {Prompt} from '../prompt.js';
import {useSelect} from '../use-select.js';
import {evenParagraphs} from '../writing.js';

const about = 'The same seed deals the same game, as practice.';

/** A seed, put together by taps: characters along rows of equal keys, and the words on a row of their own. */
export function KeypadScreen({dialog: {title, text, entries}}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const room = frameRoom(look);
	const [keys, words] = [
		entries.filter(({label}) => label.length === 1),
		entries.filter(({label}) => label.length > 1),
	];
	const columns = room.width >= 59 ? 10 : 8;
	const width = columns * Math.min(columns === 10 ? 6 : 7, Math.floor((room.width + 1) / columns)) - 1;
	const spare = room.height - (Math.ceil(keys.length / columns) + 1) * look.targetRows - 1;
	const advice = evenParagraphs([{text: about, tone: 'grey'}], width);
	return (
		<Frame title={title}>
			<Lines lines={evenParagraphs(text, width)} height={spare > 1 ? 2 : 1} centred />
			<List {...{entries, width}}>
				<Rows entries={keys} {...{columns, width}} />
				<Rows entries={words} columns={words.length} width={width} />
			</List>
			{spare > advice.length + 1 && <Lines lines={advice} centred />}
		</Frame>
	);
}

/** A seed, typed. A finger that has no keyboard can still leave. */
export function SeedScreen(): ReactNode {
	const width = Math.min(50, frameRoom(useLook()).width);
	const text = useSelect(state => promptOf(state)?.text ?? '');
	const words = evenParagraphs([{text: `${about} With none, the game is ranked.`, tone: 'grey'}], width - 2);
	return (
		<Frame title="Seed">
			<Lines lines={[...words, []]} centred />
			<Prompt height={3} />
			<ButtonRow
				width={width}
				buttons={[
					{label: 'DONE', rank: 'main', action: {type: 'set-seed', seed: text}},
					{...backButton, action: {type: 'dismiss'}},
				]}
			/>
		</Frame>
	);
}
