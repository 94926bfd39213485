import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {asidesOf} from '../../../app/run/views/asides.js';
import {abilityButtons, aimingButtons, logButton, mapButton, summaryButton} from '../../../app/run/views/buttons.js';
import {diggingButtons, menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView, Monster, Note, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Line, Span} from '../../../app/words.js';
import type {Point} from '../../../board/grid.js';
import {sideNames} from '../../../run/sides.js';
import {capitalised, counted} from '../../../text/phrases.js';
import type {LairView, MonsterView, RoomSight, Run} from '../rules/index.js';
import {guardianOf, monsterOf} from '../rules/monsters.js';
import {carriedPart, runGauges, runTitle} from './hud.js';
import {boardSight, roomSight} from './sight.js';

const monsterLabels: readonly ((monster: MonsterView) => string)[] = [
	({letter, name, level}) => `${letter}=${level} ${name}`,
	({letter, level}) => `${letter}=${level}`,
	({letter, level}) => `${letter}${level}`,
];

/** `rule` says how its clues count. */
function lairNotes({strength, killsNeeded, monsters}: LairView, rule: readonly Span[]): Note[] {
	const prey = monsters[strength - 1];
	const growth: Line = [
		{text: 'Strength ', tone: 'grey'},
		{text: String(strength), tone: 'green', strong: true},
		{text: prey && killsNeeded > 0 ? `: slay ${counted(killsNeeded, prey.name)} to grow` : '', tone: 'grey'},
	];
	const ranks = monsterLabels.map(label =>
		monsters.map(
			(monster): Line => [
				{text: label(monster), tone: monster.level <= strength ? 'green' : 'red', strong: true},
				{text: ` x${monster.living}`},
			],
		),
	);
	const might = `Strength ${strength}`;
	const briefs = [...(prey && killsNeeded > 0 ? [`${might}: slay ${killsNeeded}`] : []), might];
	return [
		{id: 'room', sentences: rule, briefs: [{text: 'Clues add levels', tone: 'cyan'}]},
		{id: 'strength', items: [[growth]], briefs: briefs.map(text => ({text, tone: 'green'}))},
		{items: ranks},
	];
}

/** Strength grows only by slaying, so all that are weaker than the hero have been met. `found` are levels on show. */
function monstersIn(run: Run, {monsters, strength}: LairView, found: readonly (number | undefined)[]): Monster[] {
	return monsters.map(({letter, level, isGuardian}) => ({
		id: (isGuardian ? guardianOf(run) : monsterOf(level)).id,
		letter,
		level,
		isKnown: level < strength || found.includes(level),
	}));
}

function notesOf({kind, lair, isCleared}: RoomSight): Note[] {
	const wordings = [`${kind.rule} An o is a tile that @'s clue counts.`, kind.rule];
	const sentences = wordings.map((text): Span => ({text, tone: 'grey'}));
	const notes = lair ? lairNotes(lair, sentences) : [{id: 'room', sentences, briefs: sentences.slice(-1)}];
	if (!isCleared) return notes;
	return notes.map((note, index) => ({...note, instead: index === 0 ? [{text: 'Cleared.', tone: 'green'}] : []}));
}

function panelOf(run: Run): PanelPart[] {
	const {kind} = roomSight(run);
	return [{id: 'room', heading: capitalised(kind.name), text: [{text: kind.rule}]}, carriedPart(run)];
}

/** The lamp stands by the room's first door. */
function lampOf(run: Run): Point {
	const [{side = 'W', offset = 0} = {}] = roomSight(run).doors;
	const {width, height} = boardSight(run);
	return side === 'N' || side === 'S'
		? [offset, side === 'N' ? 1 : height - 2]
		: [side === 'W' ? 1 : width - 2, offset];
}

/** With no traps left and the doors shut, a room looks stuck. */
function flagsTip(run: Run): Span[] {
	const {trapsLeft, clearsByFlags, isCleared} = roomSight(run);
	if (trapsLeft !== 0 || clearsByFlags || isCleared || run.status !== 'alive') return [];
	return [{text: 'Flags will not clear this room: open every safe tile.', tone: 'yellow'}];
}

/** What to do next in a room that is done. */
function wayOn(run: Run): Span[] {
	const {isCleared, doors, stairs} = roomSight(run);
	if (!isCleared || run.status !== 'alive') return [];
	if (run.choice) return [{text: 'A gift waits: choose it.', tone: 'magenta'}];
	if (stairs !== undefined) return [{text: 'Descend when you are ready.', tone: 'cyan'}];
	const ways = doors.flatMap(({side, behind}) =>
		behind && !behind.isCleared
			? [`${sideNames[side]}, ${behind.kind.name}${behind.runes > 0 ? ` with ${counted(behind.runes, 'rune')}` : ''}`]
			: [],
	);
	const text = ways.length > 0 ? `Doors: ${ways.join('; ')}.` : 'Nothing new lies next door: the map leads on.';
	return [{text, tone: 'cyan'}];
}

function buttonsOf(state: AppState, {aim}: PlayScreen, run: Run): ButtonView[] {
	if (aim) return aimingButtons(state, aim);
	const {isCleared, stairs} = roomSight(run);

	if (run.status !== 'alive') {
		return [
			summaryButton,
			{label: 'COPY', action: {type: 'copy'}},
			logButton,
			mapButton,
			{label: 'NEW', rank: 'main', action: {type: 'new'}},
			menuButton,
		];
	}
	const onward: ButtonView[] = [
		{label: run.choice ? 'CHOOSE' : 'DOORS', rank: 'main', action: {type: 'doors'}},
		// Not in the first place, where the tap that slew the guardian could land again.
		stairs === undefined ? logButton : {label: 'DESCEND', rank: 'main', action: {type: 'descend'}},
		{label: 'LEGEND', action: {type: 'open', screen: 'legend'}},
	];
	return [...(isCleared ? onward : diggingButtons(state)), moreButton, mapButton, menuButton];
}

export function roomView(state: AppState, screen: PlayScreen, run: Run): PlayView {
	const room = roomSight(run);
	const {width, height} = boardSight(run);
	return {
		id: `${run.id} ${run.depth} ${run.room.at}`,
		...runTitle(run),
		tags: screen.play.kind === 'run' && screen.play.practice ? ['practice'] : [],
		// A lair has no traps, which only a script needs to be told.
		gauges: runGauges(run).slice(room.lair ? 1 : 0),
		notes: notesOf(room),
		panel: panelOf(run),
		asides: asidesOf(state, true),
		monsters:
			room.lair &&
			monstersIn(
				run,
				room.lair,
				boardSight(run).tiles.map(({weight, isProven, flag}) => (isProven ? flag : weight)),
			),
		light: {source: lampOf(run), strength: 1},
		shape: {width: width + 2, height: height + 2, margin: 1},
		hasLongTexts: room.lair !== undefined,
		speech: [...screen.ending, ...spokenSpans(state, flagsTip(run)), ...(screen.aim ? [] : wayOn(run))],
		buttons: [...buttonsOf(state, screen, run), ...(run.status === 'alive' ? abilityButtons(state) : [])],
		needsMore: true,
		hasSteadyButtons: true,
	};
}
