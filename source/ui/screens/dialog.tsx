import type {ReactNode} from 'react';
import type {Dialog} from '../../app/app-state.js';
import {Cards} from '../cards/cards.js';
import {Question} from '../cards/question.js';
import {Tableau} from '../cards/tableau.js';
import {Frame} from '../frame.js';

type Props = {readonly dialog: Dialog};

export function DialogScreen({dialog}: Props): ReactNode {
	const {title, status, pictureId, entries} = dialog;
	const Body = entries.some(({card}) => card) ? Cards : pictureId === undefined ? Question : Tableau;
	return (
		<Frame {...{title, status}}>
			<Body key={title} dialog={dialog} />
		</Frame>
	);
}
