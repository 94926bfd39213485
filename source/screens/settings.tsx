import type {ReactNode} from 'react';
import type {Board} from '../board/board.js';
import {fieldFromRows} from '../board/field.js';
import {cellAt} from '../board/grid.js';
import {boardTiles} from '../components/board-tiles.js';
import {Canvas} from '../components/canvas.js';
import {Frame, useNotice} from '../components/frame.js';
import {measureGrid} from '../components/grid-metrics.js';
import {Lines} from '../components/lines.js';
import {List, layOutList} from '../components/list.js';
import {type Look, useLook} from '../components/look.js';
import {themeById, themes} from '../components/themes/index.js';
import {paintTiles} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import type {AppState, Entry} from '../state/app-state.js';
import {timeLimitText} from '../state/forms.js';
import {pointerMode} from '../state/queries.js';
import {pointers, type Settings} from '../storage/settings.js';
import type {Pen} from '../terminal/surface.js';

type Switch = {[Key in keyof Settings]: Settings[Key] extends boolean ? Key : never}[keyof Settings];

const timeLimits = [0, 30, 60, 120, 300, 600, 1200];
const pointerDetails = {
	mouse: 'A click digs, and a right click flags.',
	touch: 'A tap selects a cell, and the buttons act.',
	'one-tap': 'A tap digs or flags at once, as a switch is set.',
} as const;
const previewRows = 3;

function after<Item>(items: readonly Item[], item: Item): Item {
	return items[(items.indexOf(item) + 1) % items.length] as Item;
}

function entriesOf(state: AppState): Entry[] {
	const {settings} = state;
	const entry = (label: string, value: string, detail: string, patch: Partial<Settings>): Entry => ({
		label,
		value,
		detail,
		action: {type: 'set', patch},
	});
	const toggle = (label: string, key: Switch, detail: string): Entry => ({
		...entry(label, settings[key] ? 'on' : 'off', detail, {[key]: !settings[key]}),
		tone: settings[key] ? 'green' : undefined,
	});
	const theme = themeById(settings.theme);
	const pointer = pointerMode(state);
	const {presetTimeLimit} = settings;
	return [
		{
			...entry('Theme', theme.name, `${themes.map(({name}) => name).join(', ')}.`, {theme: after(themes, theme).id}),
			tone: 'blue',
		},
		{...entry('Pointer', pointer, pointerDetails[pointer], {pointer: after(pointers, pointer)}), tone: 'blue'},
		toggle('Sound', 'sound', 'The bell rings at the end of a game or a room.'),
		toggle('Vibration', 'vibration', 'In Termux, with the Termux:API app.'),
		toggle('Animations', 'animations', 'The rainbow, and the ripple at the end of a game.'),
		toggle('ASCII only', 'ascii', 'For fonts that lack blocks and arrows.'),
		toggle('Question marks', 'questionMarks', 'Flagging a flag makes it a question mark.'),
		toggle('Win by flags', 'winByFlags', 'Flags on exactly the mines win a classic game. One try a game.'),
		entry('Time limit', timeLimitText(presetTimeLimit), 'A countdown for Beginner, Intermediate and Expert.', {
			presetTimeLimit: after(timeLimits, presetTimeLimit),
		}),
		{label: 'Back', action: {type: 'back'}},
	];
}

const sample: Board = {
	field: fieldFromRows(['...*.***.*..', '...*.*...**.']),
	cover: ['ooo1o1.1o...', 'ooo1o?ooo...'].join(''),
};

function paintPreview(pen: Pen, look: Look): void {
	const metrics = {
		...measureGrid({...sample.field, margin: 0}, {width: 3, height: 1}, {width: 99, height: 9}),
		left: 0,
		top: 0,
	};
	const tileOf = boardTiles({board: sample, isAscii: look.ascii}, look);
	paintTiles(pen, metrics, [0, 0], look, {
		tileAt: (x, y, shade) => tileOf(cellAt(sample.field, x, y), shade),
		cursor: {at: [11, 0], brackets: '[]'},
	});
}

export function SettingsScreen(): ReactNode {
	const look = useLook();
	const entries = useSelect(entriesOf);
	const notice = useNotice();
	const layout = layOutList(entries, look, look.rows - 2 - previewRows - notice.length);
	return (
		<Frame title="Settings">
			<Canvas width={3 * sample.field.width} height={previewRows} paint={pen => paintPreview(pen, look)} />
			<List entries={entries} layout={layout} />
			<Lines lines={notice} centred />
		</Frame>
	);
}
