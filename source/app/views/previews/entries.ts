'use lazy';
import {presets, type Setup} from '../../../game/setup.js';
import {gamesPlayed, tallyFor} from '../../../game/tallies.js';
import {fairnessIn} from '../../../modes/classic/state/fairness.js';
import {delveTally} from '../../../modes/delve/rules/records.js';
import {floorExhibit, hallExhibit} from '../../../modes/dungeon/views/floor-preview.js';
import {winsIn} from '../../../modes/path/state/path.js';
import {ruleExhibit} from '../../../modes/rooms/views/picker.js';
import {parsePattern} from '../../../solver/sums/patterns/list.js';
import {idOf} from '../../../storage/session.js';
import {timeText} from '../../../text/time.js';
import type {AppState, Entry, ScreenKind} from '../../app-state.js';
import {customSetup} from '../../forms.js';
import {keptPlays} from '../../play/plays.js';
import {dailiesOf} from '../dailies.js';
import {fileKinds} from '../files.js';
import {keptPreview} from './kept.js';
import {type Exhibit, earned, type Preview, type PreviewFact} from './preview.js';
import {baredBoard, sampleBoard, sketchedBoard, themeExhibits} from './samples.js';

type Part = Partial<Preview>;

const doorway: Part = {exhibits: [{scene: 'title'}]};

export function boardFacts({records}: AppState, setup: Setup): PreviewFact[] {
	const tally = tallyFor(records.classic, setup, setup.noGuess, setup.level);
	return [
		earned('Best', tally?.best[0]?.elapsed, timeText),
		earned('Won', tally?.played, played => `${tally?.won}/${played}`),
		earned('Streak', tally?.streak),
	];
}

export function dungeonFacts({records: {dungeon}}: AppState): PreviewFact[] {
	return [earned('Runs', dungeon.runs), earned('Deepest', dungeon.bestDepth), earned('Score', dungeon.bestScore)];
}

function boardPart(state: AppState, setup: Setup): Part {
	return {exhibits: [{board: sampleBoard(setup), isSample: true}], facts: boardFacts(state, setup)};
}

function patternPart(name: string, caption?: string): Part {
	const {picture, text} = parsePattern(name);
	return {exhibits: [{board: sketchedBoard(picture)}], text: [{text: caption ?? text, tone: 'grey'}]};
}

/** What a level of no-guess asks for. */
function fairnessPart({settings}: AppState): Part {
	const {noGuess, level} = fairnessIn(settings);
	if (noGuess && level === 1) return {exhibits: [{board: sketchedBoard(['111S', '1F1S', '111S'])}]};
	if (noGuess) return patternPart(level === 3 ? 'chain' : '1-2-1');
	const text = [{text: 'Without it, a board may end on a coin toss.', tone: 'grey'} as const];
	return {exhibits: [{board: sketchedBoard(['??F2', '13F2', '-111'])}], text};
}

function dailyPart(state: AppState, kind: string): Part {
	const {status, kept, streak, longestStreak} = dailiesOf(state).find(daily => daily.kind === kind) ?? {};
	const exhibits = (): Exhibit[] => {
		if (kept) return [...keptPreview(state, kept).exhibits];
		if (kind === 'game') return [{board: sampleBoard(presets.intermediate), isSample: true}];
		return kind === 'run' ? [hallExhibit({floorSize: 4, traps: 15})] : [{picture: 'dragon'}, {picture: 'rogue'}];
	};
	const today: PreviewFact = {label: 'Today', value: status ?? '', tone: status === 'done' ? 'green' : undefined};
	return {exhibits: exhibits(), facts: [today, earned('Streak', streak), earned('Longest', longestStreak)]};
}

function screenPart(state: AppState, screen: ScreenKind): Part {
	const {settings, records} = state;
	switch (screen) {
		case 'custom':
			return {exhibits: [{board: baredBoard(customSetup(settings))}], facts: boardFacts(state, customSetup(settings))};
		case 'delve':
			return {
				exhibits: [hallExhibit(settings), floorExhibit(settings)],
				facts: dungeonFacts(state),
			};
		case 'codex':
			return {
				exhibits: [ruleExhibit('liar')],
				text: [{text: 'Such as Liars, where every clue is one off.', tone: 'grey'}],
			};
		case 'settings':
			return {exhibits: themeExhibits(state.terminal.height < 34)};
		case 'statistics': {
			const facts = [earned('Games', gamesPlayed(records.classic)), earned('Won', winsIn(records))];
			return {
				exhibits: [{picture: state.terminal.height < 24 ? 'ware:gold' : 'triumph'}],
				facts: [...facts, earned('Runs', records.dungeon.runs + delveTally(records.delve).runs)],
			};
		}
		default:
			return {exhibits: [{picture: 'scholar'}]};
	}
}

function partFor(state: AppState, {action}: Entry): Part {
	switch (action.type) {
		case 'start-preset':
			return boardPart(state, {...presets[action.name], ...fairnessIn(state.settings)});
		case 'start-game':
			return boardPart(state, action.setup);
		case 'start-daily':
			return dailyPart(state, action.kind);
		case 'open':
			return screenPart(state, action.screen);
		case 'set':
			return fairnessPart(state);
		case 'lesson':
			return {exhibits: [{board: sketchedBoard(['--1..', '-12..', '-1F..', '-1S..'])}]};
		case 'drill':
			return patternPart('1-2-1');
		case 'browse':
			return {exhibits: [{picture: 'room:chest'}], text: [{text: fileKinds, tone: 'grey'}]};
		case 'plan-delve': {
			const {runs, bestDepth, amulets} = delveTally(state.records.delve);
			const facts = [earned('Delves', runs), earned('Deepest', bestDepth), earned('Amulets', amulets)];
			return {exhibits: ['rogue', 'witch', 'squire', 'monk'].map(picture => ({picture})), facts};
		}
		case 'section':
		case 'continue': {
			const play = keptPlays(state).find(each => action.type === 'section' || idOf(each) === action.id);
			return play ? keptPreview(state, play) : doorway;
		}
		default:
			return doorway;
	}
}

/** What an entry of the menu leads to. */
export function entryPreview(state: AppState, entry: Entry): Preview {
	const {exhibits = [], facts = [], text = []} = partFor(state, entry);
	return {exhibits, facts, text: [...(entry.detail ? [{text: entry.detail}] : []), ...text]};
}
