import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {usesFingers} from '../../../app/queries.js';
import {ruledNotes, ruledTips, ruleNote} from '../../../app/room/views/aids.js';
import {runPlayOf} from '../../../app/run/state/screens.js';
import {asidesOf} from '../../../app/run/views/asides.js';
import {lairNotes, monstersIn} from '../../../app/run/views/room-view.js';
import type {Note, PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Line, Span} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import {pointOf, type Size} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {arrivalIn, type Run} from '../../../run/runs.js';
import {type DelveRoom, type DelveSight, guardians} from '../rules/index.js';
import {delveSeen, ruledFloor} from '../state/sight.js';
import {keepers} from '../state/trade.js';
import {doorsInOrder, foreseen, sideName} from '../state/ways.js';
import {buttonsOf, isRelicDue, wideTerminal} from './buttons.js';
import {abilitiesPart, delveGauges, delvePanel, delveTitle, extentOf, goalOf} from './hud.js';
import {floorOf} from './map.js';
import {tipFor} from './tips.js';

const lairRule = ['Clues add the levels of monsters.', 'Clues add levels.'].map((text): Span => ({text, tone: 'cyan'}));

/** Each board has a count of its own, which proofs use, and the rules that the others lack. */
function headsNote(room: DelveRoom, isShared: (rule: {readonly id: string}) => boolean, terminal: Size): Note {
	const heads = (part: 'name' | 'id', isWhole: boolean): Line[] =>
		room.boards.map(board => {
			const extent = extentOf(room, board);
			const own = board.rules.filter(rule => !isShared(rule)).map(rule => rule[part]);
			return [
				{text: isWhole ? extent : cellName(room, board.floorCells[0] ?? 0), tone: 'grey'},
				{text: own.length > 0 ? ` ${own.join('+')}: ` : ': ', tone: 'cyan'},
				{text: String(board.trapsLeft), strong: true},
			];
		});
	const fullest: Line[] = [[{text: 'Traps in each:', tone: 'grey'}], ...heads('name', true)];
	return {items: terminal.width < wideTerminal ? [fullest, heads('id', true), heads('id', false)] : [fullest]};
}

function rulesNotes({room, guardian}: DelveSight, terminal: Size): Note[] {
	if (room.lair) {
		const rules = room.type === 'stairs' ? guardians.find(({id}) => id === guardian.id)?.rules : undefined;
		const reach = rulesOf(rules ?? []).all.filter(({part}) => part === 'reach');
		return [...reach.map(ruleNote), ...lairNotes(room.lair, lairRule)];
	}
	const ruled = ruledFloor(room);
	if (!ruled) return [];
	if (room.boards.length === 1) return ruledNotes(ruled);
	const isShared = ({id}: {readonly id: string}): boolean => room.boards.every(({sight}) => sight.rules.includes(id));
	return [...rulesOf(ruled.sight.rules).all.filter(isShared).map(ruleNote), headsNote(room, isShared, terminal)];
}

/** A cleared room keeps the rows of its notes, so that the board stays where it was. */
function notesOf(sight: DelveSight, terminal: Size): Note[] {
	const {type, grade, isCleared} = sight.room;
	const own = type === 'stairs' ? sight.guardian.text : goalOf(sight.room);
	const hasOwnGoal = type !== 'hall' && type !== 'lair';
	const notes = [...rulesNotes(sight, terminal), ...(hasOwnGoal ? [{sentences: [{text: own}], isOptional: true}] : [])];
	if (!isCleared || grade === 0) return notes;
	return notes.map((note, index) => ({...note, instead: index === 0 ? [{text: 'Cleared.', tone: 'green'}] : []}));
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
		if (sight.hasAmulet && !shard) return [{text: 'You have won. Take the stairs, or RETIRE.', tone: 'yellow'}];
		return [{text: shard ? `${shard.name} costs ${shard.gold} gold.` : 'The stairs lead down.', tone: 'cyan'}];
	}
	const doors = doorsInOrder(sight).filter(({behind}) => !behind.isCleared);
	const named = doors.map(
		door =>
			`${sideName(door)}: ${door.behind.title}${door.behind.grade > 0 ? `, ${foreseen(sight, door.behind).reward}` : ''}.`,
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
		...delveTitle(runPlayOf(state), sight),
		gauges: delveGauges(sight),
		notes: notesOf(sight, state.terminal),
		panel: delvePanel(run, sight),
		asides: asidesOf(state, () => floorOf(run), abilitiesPart(sight)),
		place: {palette: biome.palette, glyphs: biome.glyphs},
		light: {
			source: pointOf(room, sight.lastLeap ?? arrivalIn(run.room)),
			// A den has lights of its own.
			strength: room.isDark ? 0 : room.type === 'stairs' ? 1 : Math.min(1, (torch.left + 1) / torch.full),
		},
		keeper: room.grade === 0 ? [keepers[room.type] ?? '', `room:${room.type}`] : undefined,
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
