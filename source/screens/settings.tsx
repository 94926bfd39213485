'use lazy';
import type {ReactNode} from 'react';
import {Canvas} from '../components/canvas.js';
import {Frame, useNotice} from '../components/frame.js';
import {measureGrid} from '../components/grid-metrics.js';
import {Lines} from '../components/lines.js';
import {List, layOutList} from '../components/list.js';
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
	paintTiles(pen, {...metrics, left: 0, top: 0}, look, sample);
}

export function SettingsScreen(): ReactNode {
	const look = useLook();
	const entries = useSelect(state => settingsEntries(state, themes, look.theme));
	const sample = sampleTiles();
	const notice = useNotice();
	const layout = layOutList(entries, look, look.rows - 2 - previewRows - notice.length);
	return (
		<Frame title="Settings">
			<Canvas
				width={previewCell.width * sample.width}
				height={previewRows}
				paint={pen => paintPreview(pen, look, sample)}
			/>
			<List entries={entries} layout={layout} />
			<Lines lines={notice} centred />
		</Frame>
	);
}
