import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {paragraphs} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {frameRoom, fullRows} from '../frame.js';
import {Lines} from '../lines.js';
import {List} from '../list/list.js';
import {Buttons, buttonRowCount} from '../list/rows.js';
import {useLook, widestText} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import {Radiant} from './rays.js';
import {TextDialog} from './text-dialog.js';

const tallestPicture = 18;

/** The largest picture that leaves room for every word: over the words or beside them. Nothing, if none does. */
function scene({text, pictureId, rays, holding}: Dialog, {width, height}: Size, gap: number): ReactNode {
	const isWide = width > 60;
	const under = paragraphs(text, Math.min(widestText, width - 2));
	const bannerRows = height - under.length - 2 * gap;
	const over = fittedPicture(pictureId, {width, height: Math.min(tallestPicture, bannerRows)});
	const left = fittedPicture(pictureId, {
		width: width - (isWide ? 38 : 22),
		height: Math.min(tallestPicture, height - gap),
	});
	const panel = (left?.width ?? 0) + (isWide ? 4 : 0);
	const parts = text.map(span => paragraphs([span], width - panel - (isWide ? 4 : 2)));
	const beside = [parts.flatMap(part => [[], ...part]).slice(1), parts.flat()].find(
		lines => lines.length + gap <= height,
	);
	if (left && beside && left.height + Number(isWide && text.length > 2) > (over?.height ?? 0))
		return (
			<Box columnGap={isWide ? 3 : 1} alignItems="center" marginBottom={gap}>
				<Radiant
					{...{rays, holding}}
					picture={left}
					width={panel}
					height={Math.min(height - gap, Math.max(beside.length, left.height + 2))}
				/>
				<Lines lines={beside} />
			</Box>
		);
	return (
		over && (
			<Box flexDirection="column" rowGap={gap} marginBottom={gap}>
				<Radiant {...{rays, holding}} picture={over} height={Math.min(bannerRows, over.height + 4)} />
				<Lines lines={under} centred />
			</Box>
		)
	);
}

/** A picture with a few words, and buttons in rows beneath. */
export function PictureDialog({dialog}: {readonly dialog: Dialog}): ReactNode {
	const look = useLook();
	const {entries, first} = dialog;
	const room = frameRoom(look);
	const width = Math.min(room.width, dialog.rays ? 104 : widestText);
	const detailRows = entries.some(({detail = ''}) => detail.length > width) ? 2 : 1;
	const footRows = buttonRowCount(entries, width) * look.targetRows + detailRows;
	const most = {width, height: fullRows(look) - footRows};
	// The slab's margins, and then the rows of air, are given up sooner than the picture.
	const pictured =
		scene(dialog, {width, height: room.height - 1 - footRows}, 1) ?? scene(dialog, most, 1) ?? scene(dialog, most, 0);
	if (!pictured) return <TextDialog dialog={dialog} />;
	return (
		<List {...{entries, first, width, detailRows}}>
			{pictured}
			<Buttons entries={entries} width={width} />
		</List>
	);
}
