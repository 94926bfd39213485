import type {ReactNode} from 'react';
import type {PlaqueView} from '../app/views/dailies.js';
import type {Size} from '../board/grid.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import {Painting} from './canvas.js';
import {useLook} from './look.js';
import {paintLine} from './writing.js';

/** A heading and a few figures, on a panel whose edges line up with those of buttons. */
export function Plaque({title, facts, width, height}: PlaqueView & Size): ReactNode {
	const {theme, hasBlocks} = useLook();
	const paint = (pen: Pen): void => {
		for (let row = 1; row < height - 1; row++) pen(0, row, ' '.repeat(width), styleOf(0, theme.panel));
		const edge = styleOf(hasBlocks ? theme.panel : theme.tones.grey);
		pen(0, 0, (hasBlocks ? '▄' : '─').repeat(width), edge);
		pen(0, height - 1, (hasBlocks ? '▀' : '─').repeat(width), edge);
		paintLine(pen, theme, [2, 1], [{text: title, tone: 'yellow', strong: true}], theme.panel);
		// The gap under the heading goes before a fact is written over the edge.
		const top = Math.min(3, height - 1 - facts.length);
		for (const [index, {label, value, tone}] of facts.entries()) {
			const name = {text: label.padEnd(width - 4 - value.length), tone: 'grey'} as const;
			paintLine(pen, theme, [2, top + index], [name, {text: value, tone}], theme.panel);
		}
	};
	return <Painting of={() => facts} {...{width, height, paint}} />;
}
