import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {fromColumns, fromRows} from '../../app/views/breakpoints.js';
import {plaquesOf} from '../../app/views/dailies.js';
import {firstHighlighted, menuEntries} from '../../app/views/menu.js';
import {Footer, useNotice} from '../frame.js';
import {Lines} from '../lines.js';
import {Columns} from '../list/columns.js';
import {List} from '../list/list.js';
import {logoFor} from '../logo.js';
import {fullWidth, isPhone, useLook} from '../look.js';
import {PictureBox} from '../picture-box.js';
import {onWall, titleScene} from '../pictures/title.js';
import {Plaque} from '../plaque.js';
import {useSelect} from '../use-select.js';

const plaqueWidth = 27;

/** The name, the way down, and the seven entries; with today and the records at their sides where there is room. */
export function FrontScreen(): ReactNode {
	const look = useLook();
	const {columns, hasFooter} = look;
	const entries = useSelect(menuEntries);
	const plaques = useSelect(state =>
		columns >= fromColumns.widest && look.targetRows > 2 ? plaquesOf(state) : undefined,
	);
	const first = useSelect(state => firstHighlighted(state, entries));
	const notice = useNotice();
	const [across, detailRows] = isPhone(look) ? [2, 2] : [3, 1];
	const listRows = (1 + Math.ceil((entries.length - 1) / across)) * look.targetRows;
	const footerGap = Number(hasFooter && look.rows >= fromRows.usual);
	const rows = look.rows - Number(hasFooter) - footerGap - listRows - detailRows;
	// A notice takes the picture's place, so that no entry moves.
	const [logo, scene] = useMemo(() => {
		const name = logoFor({width: columns, height: Math.min(rows - notice.length, Math.max(5, rows / 3))}, look);
		const height = rows - notice.length - (name?.height ?? 0) - (rows > 14 ? 2 : 0);
		const below = titleScene({width: columns, height}, look);
		return [below || !name ? name : onWall(name, {width: columns, height: rows - notice.length}, look), below];
	}, [look, columns, rows, notice.length]);
	const plaqueSize = {width: plaqueWidth, height: listRows};
	return (
		<>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" marginBottom={footerGap}>
				<Box
					flexDirection="column"
					alignItems="center"
					justifyContent="space-evenly"
					height={Math.min(rows, 40)}
					flexShrink={0}
				>
					{logo && <PictureBox picture={logo} />}
					{scene && <PictureBox picture={scene} />}
					{notice.length > 0 && <Lines lines={notice} centred />}
				</Box>
				<Box columnGap={1} flexShrink={0}>
					{plaques && <Plaque {...plaques[0]} {...plaqueSize} />}
					<List {...{entries, first, detailRows}} runsDown>
						<Columns hasLead columns={across} width={Math.min(across * 25 - 1, fullWidth(look))} />
					</List>
					{plaques && <Plaque {...plaques[1]} {...plaqueSize} />}
				</Box>
			</Box>
			{hasFooter && <Footer />}
		</>
	);
}
