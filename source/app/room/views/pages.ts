import type {Size} from '../../../board/grid.js';
import {allRules} from '../../../board/rules/list.js';
import type {Rule} from '../../../board/rules/rule.js';
import {ruleEntries} from '../../../room/rule-entries.js';
import {exampleOf} from '../../../room/teaching.js';
import type {RoomPlayView} from '../../../room/view.js';
import type {AppState} from '../../app-state.js';
import {playScreenOf} from '../../play/screen.js';
import {contextOf, usesFingers} from '../../queries.js';
import {captioned, sketch} from '../../views/pages/drawings.js';
import {type Block, type Definition, downButton, type Page, prose} from '../../views/pages/page.js';
import {aside, cardColumns, type PageCard, spaced, termCard} from '../../views/pages/sheet.js';
import {backButton} from '../../views/play/buttons.js';
import type {TileView} from '../../views/play/tile.js';
import {ruledRoomOf} from '../state/in-play.js';
import {ruledBoard} from './board.js';
import {ruledButtons} from './help.js';

const marks: readonly Definition[] = [
	['@  ?', 'You; a hidden tile that the clue under you counts.', 'white'],
	['F  ^', 'Your flag; a proven trap.', 'red'],
	['S', 'A tile that is proven safe.', 'green'],
	['s?  t?', 'Your pencil: safe? and trap?.', 'white'],
	['%  &  =', 'Its three colours, for tiles that belong together.', 'white'],
	['(2)  >.<', 'A fact of a proof; the tile that it proves.', 'yellow'],
	['2?  2!', 'A clue that you suspect; one that is proven false.', 'magenta'],
	['b3  ~', 'A letter with its number; fog, or in a wall a joined edge.', 'cyan'],
];

/** Each rule of a room, with its worked example, for print. */
export function ruleLines({rules}: RoomPlayView, width: number): Block {
	const entries = ruleEntries().filter(entry => rules.some(({id}) => id === entry.id));
	return spaced(
		...entries.flatMap(({id, name, text, example}) => [
			[[{text: id === name.toLowerCase() ? name : `${name} (${id})`}], ...prose(width, text)],
			example.picture.map(row => [{text: `  ${row}`}]),
			prose(width, example.text),
		]),
	);
}

/** A rule beside its worked example, which may take so many rows. In brief, the example is not explained. */
export function ruleCard(id: string, height: number, isBrief = false): PageCard {
	const rule = allRules.find(each => each.id === id) as Rule;
	const room = ruledBoard(exampleOf(rule), -1);
	const starred = (tile: TileView): TileView => (tile.state === 'proven' ? {...tile, text: '*'} : tile);
	const board = {...room, tileAt: (cell: number) => starred(room.tileAt(cell))};
	const body = (width: number): Block => {
		// On a phone the words go above and below, and the board gets the rows that they leave.
		const wordRows = prose(width, rule.text, rule.example.text).length + 1;
		const size = width < 50 ? {width, height: height - wordRows} : {width: Math.max(width * 0.55, 30), height};
		const drawn = sketch(board, {room: size, isBare: isBrief});
		if (isBrief) return captioned(drawn, left => prose(left, rule.line), width, 14);
		const example = (left: number): Block => aside(rule.example.text, left);
		if (width - drawn[1] >= 30) return captioned(drawn, left => spaced(prose(left, rule.text), example(left)), width);
		return [...prose(width, rule.text), ...captioned(drawn, example, width)];
	};
	return {title: rule.name, note: id === rule.name.toLowerCase() ? undefined : id, body};
}

function keysInPlay(state: AppState): Definition[] {
	const screen = playScreenOf(state);
	const context = screen ? screen.controller.context(state, screen.play) : contextOf(state);
	return state.parts.bindings.flatMap(({contexts, name, help}): Definition[] =>
		help !== undefined && contexts.includes(context) ? [[name, help]] : [],
	);
}

/** What tiles show and how they are worked, for the hands that are playing. */
export function handlingCards(state: AppState): PageCard[] {
	const signs = termCard('Marks', marks);
	return usesFingers(state)
		? [...termCard('Buttons', ruledButtons), ...signs]
		: [...signs, ...termCard('Keys', keysInPlay(state))];
}

export function ruleCards({rules}: RoomPlayView): PageCard[] {
	return rules.map(({id}) => ruleCard(id, 0));
}

/** The rules of the room in play, and then how it is played. */
export function rulesPage(state: AppState, {width}: Size): Page {
	const room = ruledRoomOf(state);
	const none: PageCard = {body: inner => prose(inner, 'No room with rules is in play. The codex lists them all.')};
	if (!room) return {title: 'Rules', lines: cardColumns([none], width)};
	return {
		title: 'Rules',
		lines: [...cardColumns(ruleCards(room), width, 56), ...cardColumns(handlingCards(state), width, 50)],
		buttons: [
			downButton,
			{label: 'LESSON', action: {type: 'rule-lessons'}},
			{label: 'HELP', action: {type: 'open', screen: 'help'}},
			backButton,
		],
	};
}
