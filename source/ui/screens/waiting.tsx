import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {spokenLines} from '../frame.js';
import {Lines} from '../lines.js';
import {useLook} from '../look.js';
import {PictureBox} from '../picture-box.js';
import {titleScene} from '../pictures/title.js';
import {useSelect} from '../use-select.js';

/** Stands in for the menu while a game that was chosen there is dealt, so that the choice is seen to have been taken. */
export function WaitingScreen(): ReactNode {
	const look = useLook();
	const lines = useSelect(state => spokenLines(state, look.columns - 2));
	const scene = useMemo(() => titleScene({width: look.columns, height: look.rows - 4}, look), [look]);
	return (
		<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
			{scene && <PictureBox picture={scene} />}
			<Lines lines={[[], ...lines]} height={3} centred />
		</Box>
	);
}
