import {Box} from 'ink';
import type {ReactNode} from 'react';
import {promptOf, screenOf} from '../../app/stack.js';
import {fileKinds, filesView} from '../../app/views/files.js';
import {paragraphs} from '../../app/words.js';
import {ButtonRow} from '../button.js';
import {Frame, frameRoom, Speech, spokenLines} from '../frame.js';
import {Lines} from '../lines.js';
import {Columns} from '../list/columns.js';
import {List} from '../list/list.js';
import {rowPainter, spreadPainter} from '../list/painters.js';
import {textWidth, useLook} from '../look.js';
import {useSelect} from '../use-select.js';

const speechRows = 2;
/** What the prompt has for its text on the narrowest screen. */
const promptWidth = 29;

export function FilesScreen(): ReactNode {
	const look = useLook();
	const {touch, targetRows} = look;
	const room = frameRoom(look);
	const width = Math.min(textWidth(look), room.width);
	const browser = useSelect(state => screenOf(state, 'files'));
	const spoken = useSelect(state => spokenLines(state, width));
	const typed = useSelect(state => promptOf(state)?.text.length ?? 0);
	if (!browser) return null;

	const listRows = room.height - 1 - targetRows - speechRows;
	const entry = {width, height: touch ? targetRows : 1};
	const perPage = Math.max(1, Math.floor(listRows / entry.height));
	const {title, folder, entries, first, buttons} = filesView(browser, width, perPage);
	// A long message or path covers the end of the list, so that the pages stay as they are.
	const height = Math.max(
		entry.height,
		listRows - Math.max(0, spoken.length - speechRows, Math.floor(typed / promptWidth)),
	);
	const legend = paragraphs([{text: fileKinds, tone: 'grey'}], width);
	const shown = entries.slice(0, Math.floor(height / entry.height));
	return (
		<Frame title={title}>
			<Lines lines={[[{text: folder, tone: 'cyan'}]]} centred />
			<Box height={height} flexShrink={0}>
				<List key={folder + title} entries={shown} {...{first, width}} runsDown>
					<Columns width={width} entryRows={entry.height} painterOf={touch ? spreadPainter : rowPainter} />
				</List>
			</Box>
			<Box flexShrink={0}>
				<Speech lines={spoken.length > 0 ? spoken : legend} height={listRows + speechRows - height} />
			</Box>
			<ButtonRow buttons={buttons} width={width} />
		</Frame>
	);
}
