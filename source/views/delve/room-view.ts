import {pointOf, type Size} from '../../board/grid.js';
import type {DelveSight} from '../../content/delve/index.js';
import {arrivalIn, type Run} from '../../content/runs.js';
import type {AppState} from '../../state/app-state.js';
import {nextChoice} from '../../state/delve/choices.js';
import {delveSeen, ruledFloor} from '../../state/delve/sight.js';
import {doorsInOrder, sideName} from '../../state/delve/ways.js';
import type {PlayScreen} from '../../state/play/screen.js';
import {usesFingers} from '../../state/queries.js';
import type {Line, Span} from '../../state/words.js';
import {menuButton, moreButton} from '../play/buttons.js';
import type {ButtonView, Note, PlayView} from '../play/play-view.js';
import {
	pressingButton,
	ruledDiggingButtons,
	ruledNotes,
	ruledTips,
	rulesButton,
	tidyButton,
	whyButton,
} from '../rooms/aids.js';
import {asidesOf} from '../run/asides.js';
import {aimingButtons} from '../run/hud.js';
import {lairNotes, monstersIn} from '../run/room-view.js';
import {spokenSpans} from '../speech.js';
import {abilitiesPart, buildButton, delveGauges, delvePanel, delveTitle, extentOf} from './hud.js';
import {floorOf} from './map.js';
import {tipFor} from './tips.js';

const wideTerminal = 78;
/** The HUD, the column letters, the walls, two rows of words and two of buttons. */
const rowsOfPhoneFrame = 11;

const hintButton: ButtonView = {label: 'HINT', action: {type: 'hint'}};
const mapButton: ButtonView = {label: 'MAP', action: {type: 'map'}};
const doorsButton: ButtonView = {label: 'DOORS', action: {type: 'doors'}};
const relicButton: ButtonView = {label: 'RELIC', purpose: 'aid', action: {type: 'delve-choice', of: 'relics'}};

/** A relic that has been put off is not spoken of again until the room is done. */
function isRelicDue({offers, room, relics, depth}: DelveSight): boolean {
	return offers.length > 0 && (room.isCleared || (depth === 1 && relics.length === 0));
}

function rulesNotes({room}: DelveSight, terminal: Size): Note[] {
	if (room.lair) return lairNotes(room.lair);
	const ruled = ruledFloor(room);
	if (!ruled) return [];
	const spare = terminal.width < wideTerminal ? terminal.height - rowsOfPhoneFrame - room.height : 0;
	if (room.boards.length === 1) return ruledNotes(ruled, Math.max(spare, 1 + Math.sign(ruled.key.length)));
	const heads = (part: 'name' | 'id'): Line[] =>
		room.boards.map(board => [
			{text: `${extentOf(room, board)} `, tone: 'grey'},
			{text: board.rules.map(rule => rule[part]).join('+'), tone: 'cyan'},
		]);
	return [{items: [heads('name'), heads('id')]}];
}

/** A cleared room keeps the rows of its notes, so that the board stays where it was. */
function notesOf(sight: DelveSight, terminal: Size): Note[] {
	const {type, goal, grade, isCleared} = sight.room;
	const own = type === 'stairs' ? sight.guardian.text : goal;
	const hasOwnGoal = type !== 'hall' && type !== 'lair';
	const notes = [...rulesNotes(sight, terminal), ...(hasOwnGoal ? [{sentences: [{text: own}], isOptional: true}] : [])];
	if (!isCleared || grade === 0) return notes;
	return notes.map((note, index) => ({...note, instead: index === 0 ? [{text: 'Cleared.', tone: 'green'}] : []}));
}

/** What takes the places of the digging buttons only opens a choice: a last, stray tap lands there. */
function onwardButtons(sight: DelveSight): ButtonView[] {
	const {room, offers, wares, ways} = sight;
	const trade = room.type === 'stairs' ? 'SHARD' : room.type.toUpperCase();
	const offered: Record<string, ButtonView | false> = {
		relics: offers.length > 0 && relicButton,
		wares: wares.length > 0 && {label: trade, action: {type: 'delve-choice', of: 'wares'}},
		ways: ways.length > 0 && {label: 'STAIRS', action: {type: 'delve-choice', of: 'ways'}},
	};
	const main = offered[nextChoice(sight) ?? ''] || doorsButton;
	const others = [...Object.values(offered), doorsButton, buildButton, rulesButton].filter(button => button !== false);
	return [
		{...main, rank: 'main', key: 'Enter'},
		...others.filter(button => button !== main).slice(0, 2),
		moreButton,
		mapButton,
		menuButton,
	];
}

function endButtons({spotlight}: PlayScreen): ButtonView[] {
	return [
		{label: 'SUMMARY', rank: 'main', key: 'Enter', action: {type: 'open', screen: 'summary'}},
		spotlight?.reason ? whyButton : buildButton,
		{label: 'REPLAY', action: {type: 'watch-delve'}},
		moreButton,
		{label: 'NEW', action: {type: 'new'}},
		menuButton,
	];
}

function buttonsOf(state: AppState, screen: PlayScreen, run: Run): ButtonView[] {
	const sight = delveSeen(run);
	if (screen.aim) return aimingButtons(run, screen.aim);
	if (run.status !== 'alive') return endButtons(screen);
	if (sight.room.isCleared) return onwardButtons(sight);
	const abilities = sight.abilities.map(
		({name, obstacle}, slot): ButtonView => ({
			label: name.toUpperCase(),
			key: String(slot + 1),
			purpose: obstacle === undefined ? 'aid' : undefined,
			action: {type: 'ability', slot},
		}),
	);
	// A phone shows the extras, so there HINT turns into WHY or DONE where it stands.
	const [inExtras, inMain] =
		state.terminal.width < wideTerminal ? [pressingButton(state)] : [undefined, pressingButton(state)];
	const pressing = inMain ?? (isRelicDue(sight) ? relicButton : undefined);
	const extras = [
		...abilities,
		inExtras ?? hintButton,
		sight.room.rules.length > 1 || sight.room.type === 'vault' ? rulesButton : buildButton,
	];
	return [
		...ruledDiggingButtons(state),
		tidyButton,
		moreButton,
		pressing ? {...pressing, id: 'pressing'} : mapButton,
		menuButton,
		...extras.map((button): ButtonView => ({...button, rank: 'more'})),
	];
}

/** What to do next, once a room is done or while a relic waits. */
function wayOn(state: AppState, sight: DelveSight): Span[] {
	const {room, ways, wares} = sight;
	if (isRelicDue(sight)) {
		const how = usesFingers(state) ? 'tap RELIC' : `press ${room.isCleared ? 'Enter' : 'g'}`;
		return [{text: `A free relic waits: ${how}.`, tone: 'magenta'}];
	}
	if (!room.isCleared) return [];
	if (ways.length > 0) {
		const [shard] = wares;
		return [{text: shard ? `${shard.name} costs ${shard.gold} gold.` : 'The stairs lead down.', tone: 'cyan'}];
	}
	const doors = doorsInOrder(sight).filter(({behind}) => !behind.isCleared);
	const named = doors.map(
		door => `${sideName(door)}: ${door.behind.title}${door.behind.grade > 0 ? `, ${door.behind.reward}` : ''}.`,
	);
	return [{text: named.join(' ') || 'Nothing new lies next door: the map leads on.', tone: 'cyan'}];
}

/** A leap's gold is the news, and its proof follows more quietly. */
function withProofApart(span: Span): Span[] {
	const [, news, proof] = /^((?:Deep l|L)eap!.*?\.) (.+)$/.exec(span.text) ?? [];
	return news && proof && news.includes('+') ? [{...span, text: news}, {text: proof}] : [span];
}

/** The news first. A tip is all that a room says while there is none, and follows it where there is. */
function speechOf(state: AppState, screen: PlayScreen, run: Run): Span[] {
	const sight = delveSeen(run);
	const {room} = sight;
	const ruled = ruledFloor(room);
	if (run.status !== 'alive') return [...(screen.spotlight?.reading ? [] : screen.ending), ...spokenSpans(state)];
	const isBusy = screen.aim || screen.isPencilling || screen.spotlight?.reading;
	const tip = isBusy ? undefined : tipFor(state, run);
	const isUntouched = room.boards.every(({digs}) => digs.plain + digs.leap + digs.deep + digs.guess === 0);
	const isQuiet = screen.isPencilling || (tip === undefined && !isRelicDue(sight));
	const ofRules = ruled && !room.isCleared && isQuiet ? ruledTips(state, ruled, isUntouched) : [];
	const isHinting = ['lead', 'hint'].includes(screen.spotlight?.cause ?? '');
	const next = isBusy || isHinting ? [] : wayOn(state, sight);
	// The way on says the one, and a cleared room shows the other.
	const isStale = ({text}: Span): boolean =>
		text === 'A choice of relics waits.' || (room.isCleared && text.startsWith('Tidy opened'));
	const news = spokenSpans(state, ofRules).filter(span => !isStale(span));
	const hasTip = tip !== undefined && !isHinting && !isRelicDue(sight);
	return [...news.flatMap(withProofApart), ...(hasTip ? [{text: tip, tone: 'cyan'} as const] : next)];
}

export function delveView(state: AppState, screen: PlayScreen, run: Run): PlayView {
	const sight = delveSeen(run);
	const {room, biome, torch} = sight;
	return {
		// Aiming is a scene of its own, so that a double tap on PROBE cannot land on USE.
		id: `${run.id} ${run.depth} ${room.at}${screen.aim ? ' aimed' : ''}`,
		...delveTitle(run, sight),
		gauges: delveGauges(sight),
		notes: notesOf(sight, state.terminal),
		panel: delvePanel(run, sight),
		asides: asidesOf(state, () => floorOf(run), abilitiesPart(sight)),
		place: {palette: biome.palette, glyphs: biome.glyphs},
		light: {
			source: pointOf(room, sight.lastLeap ?? arrivalIn(run.room)),
			strength: room.isDark ? 0 : Math.min(1, (torch.left + 1) / torch.full),
		},
		shape: {width: room.width + 2, height: room.height + 2, margin: 1},
		monsters:
			room.lair &&
			monstersIn(
				room.lair,
				room.tiles.map(({state, level}) => (state === 'flag' ? undefined : level)),
			),
		hasLongTexts: true,
		speech: speechOf(state, screen, run),
		buttons: buttonsOf(state, screen, run),
		needsMore: true,
		hasSteadyButtons: true,
	};
}
