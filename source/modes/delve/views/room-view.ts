import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {ruledNotes, ruledTips} from '../../../app/room/views/aids.js';
import {asidesOf} from '../../../app/run/views/asides.js';
import type {Note, PanelPart, PlayView} from '../../../app/views/play/play-view.js';
import {spokenSpans} from '../../../app/views/speech.js';
import type {Span} from '../../../app/words.js';
import {shortProof} from '../../../room/explain/explain.js';
import type {RoomPlayView} from '../../../room/view.js';
import {capitalised} from '../../../text/phrases.js';
import type {DelveSight, FightSight, MissedSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {delveSeen, isAtRest, isLookingBack, nextOffering, roomOfDelve, summarySeen} from '../state/sight.js';
import type {DelvePlay} from '../stored.js';
import {delveButtons} from './buttons.js';
import {fightView} from './fight.js';
import {buildPart, delveGauges, delveTitle, powersPart} from './hud.js';
import {keepers, roomRules} from './rooms.js';
import {isFirstFight, isLearning, tipsFor} from './tips.js';

/** The end, and then the best that could have been done about it. */
export function endingSpans(run: Delve): Span[] {
	if (run.status !== 'dead') return [];
	const {cause, deathProof, missed} = summarySeen(run);
	const lesson = deathProof?.text ?? missed.at(-1)?.text;
	return [{text: `Game over: killed by ${cause}.`, tone: 'red', strong: true}, ...(lesson ? [{text: lesson}] : [])];
}

/** What to do next in a room at rest. */
function wayOn(sight: DelveSight): string {
	if (sight.fight?.isWaiting) return 'GO ON to the next board.';
	const next = nextOffering(sight);
	if (next === 'relic') return `Now choose a RELIC, your prize.${sight.room === 'den' ? ' The > is the stairs.' : ''}`;
	if (next === 'stairs') return 'The STAIRS (>) lead down.';
	return sight.depth === 1 && sight.choices.some(({side}) => side) ? 'Each [ ] is a door.' : 'The DOORS are open.';
}

/** The panel may have only a trait's brief, so it is told in full until the first blow on each board. */
function traitSpans({messages}: AppState, fight: FightSight, hasTip: boolean): Span[] {
	const {brief, trait, stance} = fight;
	const isNew =
		brief !== '' && stance.struck.length === 0 && messages.every(({kind}) => kind === 'news') && !fight.isHinted;
	if (!isNew) return [];
	const heads = 'Each head has its own board, and its own count to a bite. HEAD turns to another, for no move.';
	return [
		{text: trait, briefs: hasTip ? [''] : [], tone: 'yellow'},
		...(fight.heads.length > 1 && fight.moves === 0 ? [{text: heads, briefs: ['HEAD turns to another.', '']}] : []),
	];
}

/** The news first. A tip is all that a room says while there is none, and takes the place of a proof where there is. */
function speechOf(state: AppState, screen: PlayScreen, run: Delve): Span[] {
	const sight = delveSeen(run);
	const {spotlight, missedAt, aim, isPencilling} = screen;
	if (spotlight?.reading || aim) return spokenSpans(state);
	if (missedAt !== undefined) {
		const {move, text, reason} = summarySeen(run).missed[missedAt] as MissedSight;
		return spokenSpans(state, [{text: `Move ${move}: ${text}`, tone: 'yellow'}, {text: shortProof(reason)}]);
	}
	if (run.status !== 'alive') {
		// The ending stands in for the last turn's news, but not for the answer to a key.
		const isNews = ({kind}: Span): boolean => run.status === 'dead' && (kind === 'news' || kind === 'proof');
		return [...endingSpans(run), ...spokenSpans(state).filter(span => !isNews(span))];
	}
	const news = (): Span[] => spokenSpans(state).filter(({kind}) => kind !== 'proof');
	if (!sight.fight || isAtRest(sight))
		return [
			...(isLearning(state) ? news() : spokenSpans(state)),
			{text: wayOn(sight), tone: 'cyan', briefs: isLearning(state) && sight.depth === 1 ? [] : [wayOn(sight), '']},
		];
	if (isPencilling) return spokenSpans(state, ruledTips(state, sight.fight.board, false));
	const tips = (spotlight?.cause === 'hint' ? [] : tipsFor(state, run)).map(
		(text, index): Span => ({text, tone: 'cyan', briefs: index > 0 ? [''] : [text, text, text, text, '']}),
	);
	return [
		...(tips.length > 0 ? news() : spokenSpans(state)),
		...traitSpans(state, sight.fight, tips.length > 0),
		...tips,
	];
}

/** A room at rest keeps the rows of its notes, so that the board stays where it was. */
function notesOf(sight: DelveSight, past: RoomPlayView | undefined): Note[] {
	const board = past ?? sight.fight?.board;
	const notes = board ? ruledNotes(board) : [];
	return isAtRest(sight) && !past ? notes.map(note => ({...note, instead: []})) : notes;
}

function panelOf(sight: DelveSight): PanelPart[] {
	const {fight, room} = sight;
	if (!fight) return [{heading: capitalised(room), text: [{text: roomRules[room]}]}, buildPart(sight)];
	return [buildPart(sight)];
}

export function delveView(state: AppState, screen: PlayScreen, {run}: DelvePlay): PlayView {
	const sight = delveSeen(run);
	const {fight, room} = sight;
	const past = isLookingBack(screen) ? screen.past : undefined;
	const {width, height} = past ?? roomOfDelve(sight);
	const isFirst = isFirstFight(state, run);
	const keeper = keepers[room];
	return {
		id: placeOf(run),
		...delveTitle(run),
		gauges: delveGauges(sight, isAtRest(sight) && !isFirst && !fight?.isWaiting && !past, past),
		fight: fightView(sight),
		notes: notesOf(sight, past),
		panel: panelOf(sight),
		asides: isFirst ? [] : [powersPart(sight), ...asidesOf(state, isAtRest(sight))],
		light: {
			source: [width, 1],
			strength: fight?.card.isLit === false ? 0 : 1,
		},
		keeper: keeper === undefined ? undefined : [keeper, `room:${room}`],
		shape: {width: width + 2, height: height + 2, margin: 1},
		hasLongTexts: true,
		isWordy: isFirst,
		speech: speechOf(state, screen, run),
		buttons: delveButtons(state, screen, run),
		hasSteadyButtons: true,
	};
}

/** It changes with each board. */
export function placeOf({id, depth, floor, fight}: Delve): string {
	const head = fight?.heads[fight.facing];
	return `${id} ${depth} ${floor.at} ${head?.part} ${head?.boards}`;
}
