import type {Action} from '../../app/actions.js';
import type {AppState} from '../../app/app-state.js';
import {boardPreview} from '../../app/game/previews.js';
import {totalsOf} from '../../app/registry.js';
import type {MenuItem} from '../../app/views/menu.js';
import {presets, type Setup} from '../../game/setup.js';
import {allStars, isNewcomer, lastOfBasics, starsIn, suggestedRoom} from './progress.js';
import {chapterOf, type PathRoom, pathRooms} from './rooms/list.js';

const easiest: Setup = {...presets.beginner, noGuess: true, level: 1};

const hasWonABoard = ({records}: AppState): boolean => totalsOf(records, 'classic').won > 0;

const hasDelved = ({records}: AppState): boolean => totalsOf(records, 'delve').played > 0;

const beginner = {
	order: 30,
	label: 'Beginner',
	value: 'no guessing',
	detail: 'A classic board that logic can win. Its traps are called mines.',
	action: {type: 'start-game', setup: easiest},
} as const;

const firstDelve = {
	order: 20,
	label: 'First delve',
	detail: 'You can read a board. Now go down, where each leap strikes a monster.',
	action: {type: 'first-delve'},
} as const;

export type Detour = {readonly label: string; readonly text: string; readonly action: Action};

/** The games that the last room of the first chapters leads to, until they have been tried. */
export function gamesAfter(state: AppState, cleared: PathRoom): Detour[] {
	if (cleared !== lastOfBasics) return [];
	const delve = {label: 'DELVE', text: 'Now try the DELVE: each leap strikes a monster.', action: firstDelve.action};
	const board = {label: 'BEGINNER', text: 'BEGINNER is classic Minesweeper.', action: beginner.action};
	return [...(hasDelved(state) ? [] : [delve]), ...(hasWonABoard(state) ? [] : [board])];
}

/** What is suggested is the first chapters, a first delve, a first board, and then the rest of the path. */
export function menu(state: AppState): MenuItem[] {
	const [next, stars] = [suggestedRoom(state), starsIn(state)];
	const onward = {
		order: isNewcomer(state) ? 10 : 40,
		...(stars === 0
			? {label: 'Start here', value: 'the path', detail: 'New here? Small rooms teach it all, from the first tap.'}
			: {label: 'Next room', value: next.name, detail: `On the path, in the chapter ${chapterOf(next).name}.`}),
		action: {type: 'path'},
	} as const;
	const suggested = [
		...(stars < allStars ? [onward] : []),
		...(hasWonABoard(state) ? [] : [beginner]),
		...(hasDelved(state) ? [] : [firstDelve]),
	];
	return [
		...suggested.map(step => ({...step, section: 'suggested'})),
		{
			section: 'front',
			order: 5,
			label: 'Path',
			value: stars > 0 ? `★ ${stars}` : undefined,
			gist: `${pathRooms.length} puzzles`,
			detail: `${pathRooms.length} puzzles in chapters, from the first tap to the hardest rules.`,
			action: {type: 'path-map'},
		},
		{...beginner, section: 'learn', order: 20, preview: () => boardPreview(state, easiest)},
		{section: 'lines', order: 80, label: 'Path', action: {type: 'path'}},
	];
}
