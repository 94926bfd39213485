import {wholeCodex} from '../../analysis/codex.js';
import type {CodexEntry} from '../../content/codex.js';
import {ruleEntries} from '../../rooms/rule-entries.js';
import type {RoomPlayView} from '../../rooms/view.js';
import type {AppState} from '../../state/app-state.js';
import {playScreenOf} from '../../state/play/screen.js';
import {contextOf, usesFingers} from '../../state/queries.js';
import {ruledRoomOf} from '../../state/rooms/in-play.js';
import type {Line, Tone} from '../../state/words.js';
import {type Book, blankLine, type Definition, definitions, heading, type Page, prose} from '../pages/page.js';
import {backButton} from '../play/buttons.js';
import type {ButtonView} from '../play/play-view.js';

const marks: readonly Definition[] = [
	['@  o', 'You; a hidden tile that the clue under you reads.', 'white'],
	['F  ^', 'Your flag; a proven trap.', 'red'],
	['S', 'A tile that is proven safe.', 'green'],
	['s?  t?', 'Your pencil: safe? and trap?.', 'white'],
	['(2)  >.<', 'A fact of a proof; the tile that it proves.', 'yellow'],
	['2?  2!', 'A clue that you suspect; one that is proven false.', 'magenta'],
	['b3  ~', 'A letter with its number; fog, or in a wall a joined edge.', 'cyan'],
];

const byTaps: readonly Definition[] = [
	['TIDY', 'Makes every move that one fact proves. Any other dig is a leap, or a guess.'],
	['HINT, WHY', 'Where to look, then the move; its proof, a step at a tap.'],
	['PENCIL', 'Turns the buttons to SAFE?, TRAP? and WIPE, until DONE.'],
	['FLAG', 'On a letter, notes its number. Where one clue is false, marks your suspect.'],
];

/** A picture that starts with a blank corner has letters above it and numbers at its side, which are not clues. */
function pictureLine(row: string, index: number, [top = '']: readonly string[]): Line {
	const toneOf = (text: string): Tone | undefined => (text === '*' ? 'red' : /[\da-z]/.test(text) ? 'cyan' : 'grey');
	const start = !top.startsWith(' ') ? 0 : index === 0 ? row.length : 2;
	const [head, body] = [row.slice(0, start), row.slice(start)];
	return [
		{text: `  ${head}`, tone: 'grey'},
		...Array.from(body, text => ({text, tone: toneOf(text), strong: text === '*'})),
	];
}

function entryLines({id, name, text, example}: CodexEntry, width: number): Line[] {
	const shown = example
		? [blankLine, ...example.picture.map(pictureLine), blankLine, ...prose(width, example.text)]
		: [];
	const typed = id === name.toLowerCase() ? '' : ` (${id})`;
	return [[...heading(name), {text: typed, tone: 'grey'}], ...prose(width, text), ...shown];
}

function spaced(entries: readonly CodexEntry[], width: number): Line[] {
	return entries.flatMap(entry => [blankLine, ...entryLines(entry, width)]).slice(1);
}

/** Each rule of a room, with its worked example. */
export function ruleLines({rules}: RoomPlayView, width: number): Line[] {
	return spaced(
		ruleEntries().filter(entry => rules.some(({id}) => id === entry.id)),
		width,
	);
}

export function keysInPlay(state: AppState): Definition[] {
	const screen = playScreenOf(state);
	const context = screen ? screen.mode.context(state, screen.play) : contextOf(state);
	return state.parts.bindings.flatMap(({contexts, name, help}): Definition[] =>
		help !== undefined && contexts.includes(context) ? [[name, help]] : [],
	);
}

const downButton: ButtonView = {label: 'DOWN', purpose: 'handle', action: {type: 'scroll', lines: 10}};

/** The rules of the room in play, and then how it is played. */
export function rulesPage(state: AppState, width: number): Page {
	const room = ruledRoomOf(state);
	if (!room) return {title: 'Rules', lines: prose(width, 'No room with rules is in play. The codex lists them all.')};
	const part = (title: string, entries: readonly Definition[]): Line[] => [
		blankLine,
		heading(title),
		...definitions(entries, width),
	];
	return {
		title: 'Rules',
		lines: [
			...ruleLines(room, width),
			...part('Marks', marks),
			...(usesFingers(state) ? part('Buttons', byTaps) : []),
			...part('Keys', keysInPlay(state)),
		],
		buttons: [
			downButton,
			{label: 'LESSON', purpose: 'aid', action: {type: 'rule-lessons'}},
			{label: 'HELP', action: {type: 'open', screen: 'help'}},
			backButton,
		],
	};
}

/** A page that lists each section, and then one for each entry that has an example. */
export function codexBook(width: number): Book {
	const turning: ButtonView[] = [
		{label: '< PAGE', purpose: 'handle', action: {type: 'turn-page', by: -1}},
		{label: 'PAGE >', purpose: 'handle', action: {type: 'turn-page', by: 1}},
	];
	const page = (title: string, lines: readonly Line[], ...own: ButtonView[]): Page => ({
		title: `Codex: ${title}`,
		lines,
		buttons: [...turning, ...own, backButton],
	});
	const sections = wholeCodex().map(({type, title, entries}) => ({type, title, entries: entries()}));
	const brief = ({name, line, text}: CodexEntry & {line?: string}): Definition => [name, line ?? text];
	const lesson = (id: string): ButtonView => ({
		label: 'LESSON',
		purpose: 'aid',
		action: {type: 'rule-lessons', rules: [id]},
	});
	const lists = sections.map(
		({title, entries}) =>
			(): Page =>
				page(title, definitions(entries.map(brief), width)),
	);
	const examples = sections.flatMap(({type, entries}) =>
		entries
			.filter(({example}) => example)
			.map(
				entry => (): Page => page(entry.name, entryLines(entry, width), ...(type === 'rule' ? [lesson(entry.id)] : [])),
			),
	);
	const pages = [...lists, ...examples];
	return {count: pages.length, pageAt: index => (pages[index] as () => Page)()};
}

/** Every list of the codex, a line an entry. */
export function codexLines(): string[] {
	return wholeCodex().flatMap(({title, entries}) => [
		`${title}:`,
		...entries().map(({id, name, text}) => `${name} (${id}): ${text}`),
	]);
}
