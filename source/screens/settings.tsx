'use lazy';
import type {ReactNode} from 'react';
import {Canvas} from '../components/canvas.js';
import {Frame, useNotice} from '../components/frame.js';
import {measureGrid} from '../components/grid-metrics.js';
import {chequerOf} from '../components/ground.js';
import {Lines} from '../components/lines.js';
import {List} from '../components/list.js';
import {layOutList} from '../components/list-layout.js';
import {type Look, useLook} from '../components/look.js';
import {themes} from '../components/themes/index.js';
import {paintTiles} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import type {Pen} from '../terminal/surface.js';
import type {TileWindow} from '../views/play/board-view.js';
import {sampleTiles, settingsEntries} from '../views/settings.js';

const previewRows = 3;
const previewCell = {width: 3, height: 1};

function paintPreview(pen: Pen, look: Look, sample: TileWindow): void {
	const metrics = measureGrid({...sample.board, margin: 0}, previewCell, {width: 99, height: 9});
	paintTiles(pen, {...metrics, left: 0, top: 0}, look, sample, {stone: chequerOf(look.theme)});
}

export function SettingsScreen(): ReactNode {
	const look = useLook();
	const entries = useSelect(state => settingsEntries(state, themes, look.theme));
	const sample = sampleTiles();
	const notice = useNotice();
	const rows = look.rows - 2 - notice.length;
	const layout = layOutList(entries, look, rows - (look.rows > 26 ? previewRows : 0));
	return (
		<Frame title="Settings">
			{rows - layout.height >= previewRows - 1 && (
				<Canvas
					width={previewCell.width * sample.width}
					height={Math.min(previewRows, rows - layout.height)}
					paint={pen => paintPreview(pen, look, sample)}
				/>
			)}
			<List entries={entries} layout={layout} />
			<Lines lines={notice} centred />
		</Frame>
	);
}
