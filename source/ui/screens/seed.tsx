'use lazy';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {promptOf} from '../../app/stack.js';
import {backButton} from '../../app/views/play/buttons.js';
import {ButtonRow} from '../button.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {List} from '../list.js';
import {inColumns, type ListLayout} from '../list-layout.js';
import {type Look, useLook} from '../look.js';
import {Prompt} from '../prompt.js';
import {useSelect} from '../use-select.js';
import {evenParagraphs} from '../writing.js';

const about = 'The same seed deals the same game, as practice.';

/** Characters along rows of equal keys, and the words on a row of their own. */
function keypadLayout({entries}: Dialog, look: Look): ListLayout {
	const height = look.targetRows;
	const room = frameRoom(look).width;
	const count = entries.filter(({label}) => label.length === 1).length;
	const across = room >= 59 ? 10 : 8;
	const pitch = Math.min(across === 10 ? 6 : 7, Math.floor((room + 1) / across));
	const width = across * pitch - 1;
	const rows = Math.ceil(count / across);
	const keys = Array.from({length: count}, (_, index) => {
		const row = Math.floor(index / across);
		const indent = ((across - Math.min(across, count - row * across)) * pitch) >> 1;
		return {x: indent + (index % across) * pitch, y: row * height, width: pitch - 1, height};
	});
	const words = entries.length - count;
	const places = [...keys, ...inColumns(words, words, {x: 0, y: rows * height, width, height})];
	return {width, places, height: (rows + 1) * height, perPage: entries.length, detailRows: 0};
}

/** A seed, put together by taps. */
export function KeypadScreen({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const layout = keypadLayout(dialog, look);
	const spare = frameRoom(look).height - layout.height - 1;
	const words = evenParagraphs([{text: about, tone: 'grey'}], layout.width);
	return (
		<Frame title={dialog.title}>
			<Lines lines={evenParagraphs(dialog.text, layout.width)} height={spare > 1 ? 2 : 1} centred />
			<List entries={dialog.entries} layout={layout} />
			{spare > words.length + 1 && <Lines lines={words} centred />}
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
