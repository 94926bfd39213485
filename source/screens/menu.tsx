import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Canvas} from '../components/canvas.js';
import {Frame, useNotice} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {List, layOutList} from '../components/list.js';
import {logoScaleFor, logoSize, paintLogo} from '../components/logo.js';
import {useLook} from '../components/look.js';
import {useSelect} from '../components/use-select.js';
import {menuView} from '../views/menu.js';

/** On a desk, large buttons must leave this much for the logo. On a phone they come first. */
const logoRows = 6;

export function MenuScreen(): ReactNode {
	const look = useLook();
	const {title, entries, first} = useSelect(menuView);
	const notice = useNotice();
	const rows = look.rows - 1 - notice.length;
	const layout = layOutList(entries, look, rows - (look.touch || look.columns < 64 ? 1 : logoRows));
	const spare = rows - layout.height;
	const scale = logoScaleFor({width: look.columns, height: spare - Number(spare > 3)}, look);
	return (
		<Frame title={scale ? undefined : title}>
			{scale && (
				<Box marginBottom={Number(spare > 3)} flexShrink={0}>
					<Canvas {...logoSize(scale)} paint={pen => paintLogo(pen, scale, look, 0)} />
				</Box>
			)}
			<List entries={entries} layout={layout} first={first} />
			<Lines lines={notice} centred />
		</Frame>
	);
}
