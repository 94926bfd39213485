'use lazy';
import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {Figure} from '../components/figure.js';
import {Footer, Frame, useNotice} from '../components/frame.js';
import {Lines} from '../components/lines.js';
import {List} from '../components/list.js';
import {inColumns, type ListLayout, layOutList} from '../components/list-layout.js';
import {logoFor} from '../components/logo.js';
import {type Look, useLook} from '../components/look.js';
import {titleScene} from '../components/pictures/title.js';
import {useSelect} from '../components/use-select.js';
import type {Section} from '../state/navigation.js';
import {screenOf} from '../state/stack.js';
import {menuEntries, sectionView} from '../views/menu.js';

/** The first entry across the top, and the rest under it: the same places, whatever the entries are. */
function menuLayout(count: number, {columns, targetRows: height}: Look): ListLayout {
	const across = columns >= 72 ? 3 : 2;
	const width = Math.min(across * 25 - 1, columns - (columns > 44 ? 2 : 0));
	const detailRows = across > 2 ? 1 : 2;
	return {
		...{width, detailRows, perPage: count},
		height: (1 + Math.ceil((count - 1) / across)) * height + detailRows,
		places: [{x: 0, y: 0, width, height}, ...inColumns(count - 1, across, {x: 0, y: height, width, height})],
	};
}

function FrontScreen(): ReactNode {
	const look = useLook();
	const entries = useSelect(menuEntries);
	const notice = useNotice();
	const layout = menuLayout(entries.length, look);
	const rows = look.rows - Number(look.hasFooter) - layout.height;
	// A notice takes the picture's place, so that no entry moves.
	const [logo, scene] = useMemo(() => {
		const name = logoFor({width: look.columns, height: Math.min(rows - notice.length, Math.max(5, rows / 3))}, look);
		return [
			name,
			titleScene({width: look.columns, height: rows - notice.length - (name?.height ?? 0) - (rows > 14 ? 3 : 0)}, look),
		];
	}, [look, rows, notice.length]);
	return (
		<>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
				<Box
					flexDirection="column"
					alignItems="center"
					justifyContent="space-evenly"
					height={Math.min(rows, 40)}
					flexShrink={0}
				>
					{logo && <Figure picture={logo} />}
					{scene && <Figure picture={scene} />}
					{notice.length > 0 && <Lines lines={notice} centred />}
				</Box>
				<List entries={entries} layout={layout} />
			</Box>
			{look.hasFooter && <Footer />}
		</>
	);
}

/** What an entry of the menu leads to. */
function SectionScreen({section}: {readonly section: Section}): ReactNode {
	const look = useLook();
	const {title, entries} = useSelect(state => sectionView(state, section));
	return (
		<Frame title={title}>
			<List key={title} entries={entries} layout={layOutList(entries, look, look.rows - 2)} />
		</Frame>
	);
}

export function MenuScreen(): ReactNode {
	const section = useSelect(state => screenOf(state, 'menu')?.section);
	return section ? <SectionScreen section={section} /> : <FrontScreen />;
}
