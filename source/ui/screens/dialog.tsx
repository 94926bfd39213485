import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {Cards} from '../cards/cards.js';
import {PictureDialog} from '../cards/picture-dialog.js';
import {TextDialog} from '../cards/text-dialog.js';
import {Frame} from '../frame.js';

type Props = {readonly dialog: Dialog};

export function DialogScreen({dialog}: Props): ReactNode {
	const {title, status, pictureId, entries} = dialog;
	const Body = entries.some(({card}) => card) ? Cards : pictureId === undefined ? TextDialog : PictureDialog;
	return (
		<Frame {...{title, status}}>
			<Body key={title} dialog={dialog} />
		</Frame>
	);
}
