import type {Action} from './actions.js';
import type {Context} from './queries.js';

/** A key that is passed on to the Ink widget on the screen: a list, or the prompt. */
export type WidgetKey = {readonly type: 'widget'; readonly key: string};

export type Binding = {
	readonly contexts: readonly Context[];
	readonly keys: Readonly<Record<string, Action | WidgetKey>>;
	/** The keys as the help names them. */
	readonly name: string;
	/** A sentence for the help. */
	readonly help?: string;
	/** For the footer, key first. The footer takes these in order, for as long as they fit. */
	readonly hint?: string;
};

function all(keys: string, action: Action | WidgetKey): Binding['keys'] {
	return Object.fromEntries(keys.split(' ').map(key => [key, action]));
}

function each(keys: string, actionFor: (key: string) => Action | WidgetKey): Binding['keys'] {
	return Object.fromEntries(keys.split(' ').map(key => [key, actionFor(key)]));
}

function arrows(
	up: Action | WidgetKey,
	down: Action | WidgetKey,
	left: Action | WidgetKey,
	right: Action | WidgetKey,
): Binding['keys'] {
	return {up, k: up, down, j: down, left, h: left, right, l: right};
}

const widget = (key: string): WidgetKey => ({type: 'widget', key});
const step = (dx: number, dy: number): Action => ({type: 'step', dx, dy});
const command = (text: string): Action => ({type: 'prompt', prompt: {purpose: 'command', text}});

const digging: readonly Context[] = ['game', 'room'];
const delving: readonly Context[] = ['room', 'cleared', 'map'];
const classic: readonly Context[] = ['game', 'paused', 'ended'];
const grids: readonly Context[] = ['game', 'ended', 'dead', 'aim', ...delving];
const readers: readonly Context[] = ['reader', 'statistics', 'summary'];
const plays: readonly Context[] = [...classic, 'dead', 'lesson-over', ...delving];

// biome-ignore format: a table reads best with a binding to a line.
/** Every key of the game. Dispatch, the footer, MORE and the help are all made from this. */
export const bindings: readonly Binding[] = [
	{contexts: ['menu', 'settings', 'dialog'], name: 'Arrows', hint: 'Arrows choose', keys: {...arrows(widget('up'), widget('down'), widget('left'), widget('right')), tab: widget('down'), 'shift+tab': widget('up')}},
	{contexts: ['menu', 'settings', 'dialog'], name: 'Enter', hint: 'Enter select', keys: all('enter space', widget('enter'))},
	{contexts: ['prompt'], name: 'Enter', hint: 'Enter done', keys: {enter: widget('enter')}},
	{contexts: ['dialog', 'prompt'], name: 'Esc', hint: 'Esc cancel', keys: {escape: {type: 'dismiss'}}},
	{contexts: ['dialog'], name: 'q', keys: {q: {type: 'dismiss'}}},

	{contexts: ['form'], name: 'Enter', hint: 'Enter start', keys: all('enter space', {type: 'submit-form'})},
	{contexts: ['form'], name: 'Arrows', hint: 'Arrows change', keys: {...arrows({type: 'focus', by: -1}, {type: 'focus', by: 1}, {type: 'adjust', by: -1}, {type: 'adjust', by: 1}), tab: {type: 'focus', by: 1}, 'shift+tab': {type: 'focus', by: -1}, '-': {type: 'adjust', by: -1}, ...all('+ =', {type: 'adjust', by: 1}), pagedown: {type: 'adjust', by: -1, big: true}, pageup: {type: 'adjust', by: 1, big: true}}},
	{contexts: ['form'], name: '0-9', hint: '0-9 type', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'digit', digit})), backspace: {type: 'erase'}}},
	{contexts: ['form'], name: 's', hint: 's seed', keys: {s: {type: 'prompt', prompt: {purpose: 'seed', text: ''}}}},

	{contexts: ['lesson-over'], name: 'Enter', hint: 'Enter go on', keys: all('enter n', {type: 'next-lesson'})},
	{contexts: ['paused'], name: 'p', hint: 'p resume', keys: all('space enter', {type: 'pause'})},
	{contexts: ['dead'], name: 'Enter', hint: 'Enter summary', keys: {enter: {type: 'open', screen: 'summary'}}},
	{contexts: ['ended'], name: 'n', hint: 'n new', keys: {n: {type: 'new'}}},
	{contexts: ['dead', 'summary'], name: 'n', hint: 'n new run', keys: {n: {type: 'new'}}},

	{contexts: grids, name: 'Arrows, h j k l', help: 'Move. In the dungeon, walk through an open door.', keys: arrows(step(0, -1), step(0, 1), step(-1, 0), step(1, 0))},
	{contexts: grids, name: 'Home End PgUp PgDn', help: 'Jump to an edge, or by a page.', keys: {home: {type: 'jump', to: 'left'}, end: {type: 'jump', to: 'right'}, pageup: {type: 'jump', to: 'up'}, pagedown: {type: 'jump', to: 'down'}}},
	{contexts: digging, name: 'Space, Enter', hint: 'Space reveal', help: 'Reveal a cell. On a number that has all its flags, chord.', keys: all('space enter', {type: 'act', verb: 'reveal'})},
	{contexts: digging, name: 'f', hint: 'f flag', help: 'Flag, question mark, clear. In a lair, note a level.', keys: {f: {type: 'act', verb: 'flag'}}},
	{contexts: digging, name: 'c', hint: 'c chord', help: 'Chord: open all around a number that has its flags.', keys: {c: {type: 'act', verb: 'chord'}}},
	{contexts: digging, name: 'a', help: 'Flag all around a number whose hidden neighbours must all be mines.', keys: {a: {type: 'act', verb: 'flag-around'}}},
	{contexts: digging, name: 'Tab', help: 'Go to the next unsettled cell beside a clue.', keys: {tab: {type: 'jump', to: 'next'}, 'shift+tab': {type: 'jump', to: 'previous'}}},
	{contexts: ['game', 'ended', ...delving], name: 'd D F :', help: 'Type a command: DA1 digs A1, FB12 flags B12.', keys: {...each('d D F', command), ':': command('')}},

	{contexts: ['game'], name: 'i', hint: 'i hint', help: 'In classic, a hint: first the clues that matter, then the move and why.', keys: {i: {type: 'hint'}}},
	{contexts: ['room'], name: 'i', keys: {i: {type: 'hint'}, o: {type: 'odds'}, r: {type: 'restart'}, s: {type: 'save'}}},
	{contexts: ['game'], name: 'o', hint: 'o odds', help: 'In classic, show the chance of a mine in every hidden cell.', keys: {o: {type: 'odds'}}},
	{contexts: ['game', 'paused'], name: 'p', help: 'Pause, with the board hidden.', keys: {p: {type: 'pause'}}},
	{contexts: classic, name: 's', help: 'Save as saved_game.txt. The game becomes practice.', keys: {s: {type: 'save'}}},
	{contexts: classic, name: 'r', help: 'Play the same board again, as practice.', keys: {r: {type: 'restart'}}},
	{contexts: [...classic, ...delving], name: 'n', help: 'Start a new game with the same settings.', keys: {n: {type: 'new'}}},
	{contexts: ['ended'], name: 'w', hint: 'w watch', help: 'Watch the replay of a finished game.', keys: {w: {type: 'watch'}}},
	{contexts: ['ended', 'dead', 'summary'], name: 'y', hint: 'y copy', help: "Copy a finished game's ID, a run's seed or a daily's result.", keys: {y: {type: 'copy'}}},
	{contexts: ['ended'], name: 'e', hint: 'e export', help: 'Export a finished game as a board or a recording.', keys: {e: {type: 'exports'}}},

	{contexts: ['cleared'], name: 'Enter', hint: 'Enter go on', help: 'In a cleared room, choose a door or a gift.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['map'], name: 'Enter', hint: 'Enter go there', help: 'On the map, go to the room under the cursor.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['room', 'cleared'], name: '1-9', hint: '1-4 ability', help: 'Use an ability, or start to aim it.', keys: each('1 2 3 4 5 6 7 8 9', digit => ({type: 'ability', slot: Number(digit) - 1}))},
	{contexts: ['map', 'aim'], name: '1-9', keys: each('1 2 3 4 5 6 7 8 9', digit => ({type: 'ability', slot: Number(digit) - 1}))},
	{contexts: ['aim'], name: 'Enter', hint: 'Enter use', help: 'While aiming, use the ability.', keys: all('enter space', {type: 'act', verb: 'reveal'})},
	{contexts: ['aim'], name: 'Tab', help: 'While aiming along a line, switch between row and column.', keys: {tab: {type: 'turn-aim'}}},
	{contexts: ['aim'], name: 'Esc', hint: 'Esc cancel', keys: all('escape q', {type: 'cancel-aim'})},
	{contexts: ['room', 'cleared', 'dead'], name: 'm', hint: 'm map', help: 'Show the map of the floor.', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'm', hint: 'm room', keys: {m: {type: 'map'}}},
	{contexts: ['map'], name: 'i', hint: 'i legend', help: 'On the map, read the rules by which the floor is laid.', keys: {i: {type: 'open', screen: 'legend'}}},
	{contexts: ['cleared'], name: '>', help: 'Take the stairs.', keys: {'>': {type: 'run-move', move: {type: 'descend'}}}},
	{contexts: [...delving, 'dead'], name: 'L', help: 'Read the log of messages.', keys: {L: {type: 'open', screen: 'log'}}},

	{contexts: ['replay'], name: 'Space', hint: 'Space play', help: 'Play or pause a replay.', keys: all('space enter p', {type: 'viewer-play'})},
	{contexts: ['replay'], name: 'Left, Right', hint: '← → step', help: 'Step through a replay; PgUp and PgDn take ten moves.', keys: {...all('left h', {type: 'viewer-step', by: -1}), ...all('right l', {type: 'viewer-step', by: 1}), pageup: {type: 'viewer-step', by: -10}, pagedown: {type: 'viewer-step', by: 10}}},
	{contexts: ['replay'], name: 'Up, Down', hint: '↑ ↓ speed', help: 'Play it faster or slower.', keys: {...all('up k + =', {type: 'viewer-speed', by: 1}), ...all('down j -', {type: 'viewer-speed', by: -1})}},
	{contexts: ['replay'], name: '0-9, Home, End', hint: '0-9 seek', help: 'Seek, by tenths of the game.', keys: {...each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'viewer-seek', share: Number(digit) / 10})), home: {type: 'viewer-step', by: -Number.MAX_SAFE_INTEGER}, end: {type: 'viewer-seek', share: 1}}},
	{contexts: ['replay'], name: 'g', hint: 'g guess', help: 'Go to the next needless guess.', keys: {g: {type: 'viewer-guess'}}},
	{contexts: ['replay'], name: 'o', hint: 'o odds', help: 'Show the odds as they stood.', keys: {o: {type: 'odds'}}},

	{contexts: ['statistics'], name: 'Left, Right', hint: '← → page', keys: {...all('left h shift+tab', {type: 'turn-page', by: -1}), ...all('right l tab', {type: 'turn-page', by: 1})}},
	{contexts: readers, name: 'Up, Down', hint: '↑ ↓ scroll', keys: {...all('up k', {type: 'scroll', lines: -1}), ...all('down j', {type: 'scroll', lines: 1}), pageup: {type: 'scroll', lines: -10}, ...all('pagedown space', {type: 'scroll', lines: 10}), home: {type: 'scroll', lines: -9999}, end: {type: 'scroll', lines: 9999}}},
	{contexts: ['statistics'], name: 'w', hint: 'w replays', keys: all('w enter', {type: 'replays'})},
	{contexts: ['reader'], name: 'Enter', keys: all('enter ?', {type: 'back'})},

	{contexts: [...plays, 'menu', 'settings', 'replay'], name: '?', hint: '? help', help: 'Show the help.', keys: {'?': {type: 'open', screen: 'help'}}},
	{contexts: plays.filter(context => context !== 'map'), name: 'q, Esc', hint: 'q menu', help: 'Go back to the menu; the game is kept. From the menu, quit.', keys: all('q escape', {type: 'menu'})},
	{contexts: ['menu'], name: 'q, Esc', hint: 'q quit', keys: all('q escape', {type: 'quit'})},
	{contexts: ['settings', 'form', 'map', 'replay', ...readers], name: 'q, Esc', hint: 'q back', keys: all('q escape', {type: 'back'})},
];

export function bindingFor(context: Context, key: string): Binding | undefined {
	return bindings.find(({contexts, keys}) => Object.hasOwn(keys, key) && contexts.includes(context));
}
