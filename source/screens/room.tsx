import type {ReactNode} from 'react';
import {pointOf} from '../board/grid.js';
import {counted} from '../board/text.js';
import type {ButtonSpec} from '../components/button.js';
import {spokenSpans} from '../components/frame.js';
import type {GridContent} from '../components/grid-view.js';
import {PlayFrame, type PlayView, speechWidth} from '../components/play-frame.js';
import {paintTiles} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import type {LairView, MonsterView, RoomView, Run} from '../content/runs.js';
import {sideNames} from '../dungeon/sides.js';
import type {AppState} from '../state/app-state.js';
import {playOf, playScreenOf} from '../state/play/screen.js';
import {roomView, runOf} from '../state/queries.js';
import {flowed, type Line, paragraphs, type Span} from '../state/words.js';
import {coached} from './coached.js';
import {boardCells, diggingButtons, gauge, menuButton, moreButton} from './play-parts.js';
import {roomTiles} from './room-tiles.js';
import {abilityButtons, aimingButtons, runBars} from './run-hud.js';

/** Always two lines, so that the room does not shift as the fight goes on. */
function lairLines({strength, killsNeeded, monsters}: LairView, width: number): Line[] {
	const prey = monsters[strength - 1];
	const growth = prey && killsNeeded > 0 ? `: slay ${counted(killsNeeded, prey.name)} to grow` : '';
	const ranks = (label: (monster: MonsterView) => string): Line[] =>
		flowed(
			monsters.map(monster => [
				{text: label(monster), tone: monster.level <= strength ? 'green' : 'red', strong: true},
				{text: ` x${monster.living}`},
			]),
			width,
		);
	const labels = [
		({letter, name, level}: MonsterView) => `${letter}=${level} ${name}`,
		({letter, level}: MonsterView) => `${letter}=${level}`,
		({letter, level}: MonsterView) => `${letter}${level}`,
	];
	const fitting = labels.map(ranks).find(lines => lines.length === 1);
	return [
		[...gauge('Strength', strength, 'green'), {text: growth, tone: 'grey'}],
		...(fitting ?? ranks(({letter}) => letter)),
	];
}

/** A cleared room keeps as many lines, so that it stays where it was. */
function notesOf({kind, lair, isCleared}: RoomView, width: number): Line[] {
	const rule = [`${kind.rule} An o is a tile that @'s clue counts.`].find(text => text.length <= width) ?? kind.rule;
	const lines = [...paragraphs([{text: rule, tone: 'grey'}], width), ...(lair ? lairLines(lair, width) : [])];
	return isCleared ? lines.map((_, index) => (index === 0 ? [{text: 'Cleared.', tone: 'green'}] : [])) : lines;
}

/** With no traps left and the doors shut, a room looks stuck. */
function flagsTip(run: Run): Span[] {
	const {trapsLeft, clearsByFlags, isCleared} = roomView(run);
	if (trapsLeft !== 0 || clearsByFlags || isCleared || run.status !== 'alive') return [];
	return [{text: 'Flags will not clear this room: open every safe tile.', tone: 'yellow'}];
}

/** What to do next in a room that is done. */
function wayOn(run: Run): Span[] {
	const {isCleared, doors, stairs} = roomView(run);
	if (!isCleared || run.status !== 'alive') return [];
	if (run.choice) return [{text: 'A gift waits: choose it.', tone: 'magenta'}];
	if (stairs !== undefined) return [{text: 'Descend when you are ready.', tone: 'cyan'}];
	const ways = doors.flatMap(({side, behind}) =>
		behind && !behind.isCleared
			? [`${sideNames[side]}, ${behind.kind.name}${behind.runes > 0 ? ` with ${counted(behind.runes, 'rune')}` : ''}`]
			: [],
	);
	return [
		{
			text: ways.length > 0 ? `Doors: ${ways.join('; ')}.` : 'Nothing new lies next door: the map leads on.',
			tone: 'cyan',
		},
	];
}

function buttonsOf(state: AppState, run: Run): ButtonSpec[] {
	const map: ButtonSpec = {label: 'MAP', colour: roomView(run).isCleared ? 'blue' : 'plain', action: {type: 'map'}};
	const log: ButtonSpec = {label: 'LOG', action: {type: 'open', screen: 'log'}};
	const aim = playScreenOf(state)?.aim;
	if (aim) return aimingButtons(run, aim);
	if (run.status !== 'alive') {
		const summary: ButtonSpec = {label: 'SUMMARY', colour: 'blue', action: {type: 'open', screen: 'summary'}};
		return [
			summary,
			{label: 'COPY', action: {type: 'copy'}},
			log,
			map,
			{label: 'NEW', colour: 'green', action: {type: 'new'}},
			menuButton,
		];
	}
	const onward: ButtonSpec = {label: run.choice ? 'CHOOSE' : 'DOORS', colour: 'green', action: {type: 'doors'}};
	const legend: ButtonSpec = {label: 'LEGEND', action: {type: 'open', screen: 'legend'}};
	// Not in the first place, where the tap that slew the guardian could land again.
	const descend: ButtonSpec = {label: 'DESCEND', colour: 'green', action: {type: 'run-move', move: {type: 'descend'}}};
	const second = roomView(run).stairs === undefined ? log : descend;
	return [...(roomView(run).isCleared ? [onward, second, legend] : diggingButtons(state)), moreButton, map, menuButton];
}

function viewOf(state: AppState): PlayView | undefined {
	const run = runOf(state);
	if (!run) return undefined;
	const {board, lair} = roomView(run);
	const {ending = [], aim} = playScreenOf(state) ?? {};
	const width = speechWidth(state.terminal.width);
	const view = {
		id: `${run.id} ${run.depth} ${run.room.at}`,
		bars: runBars(run, state.terminal.width),
		notes: notesOf(roomView(run), width),
		shape: {width: board.field.width + 2, height: board.field.height + 2, margin: 1},
		// A lair's clues can have two digits.
		...boardCells(state, lair ? 3 : 2),
		speech: [...ending, ...spokenSpans(state, flagsTip(run)), ...(aim ? [] : wayOn(run))],
		buttons: buttonsOf(state, run),
		extras: abilityButtons(state, run),
		wantsExtras: true,
		hasSteadyButtons: true,
	};
	return coached(view, state);
}

const content: GridContent = {
	cursorOf(state) {
		const play = playOf(state);
		const [x, y] = play?.kind === 'run' ? pointOf(play.run.room.board.field, play.cursor) : [0, 0];
		return [x + 1, y + 1];
	},
	paintCells(pen, state, metrics, origin, look) {
		const play = playOf(state);
		if (play?.kind !== 'run') return;
		const cursor = play.run.status === 'alive' ? {at: content.cursorOf(state), brackets: '@'} : undefined;
		paintTiles(pen, metrics, origin, look, {tileAt: roomTiles(state, play, look), cursor});
	},
};

export function RoomScreen(): ReactNode {
	const view = useSelect(viewOf);
	return view && <PlayFrame view={view} content={content} />;
}
