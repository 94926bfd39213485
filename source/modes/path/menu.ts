import type {Action} from '../../app/actions.js';
import type {AppState} from '../../app/app-state.js';
import {boardPreview} from '../../app/game/previews.js';
import {totalsOf} from '../../app/registry.js';
import type {MenuItem} from '../../app/views/menu.js';
import {presets, type Setup} from '../../game/setup.js';
import {allStars, isNewcomer, lastOfBasics, starsIn, suggestedRoom} from './progress.js';
import {chapterOf, type PathRoom, pathRooms} from './rooms/list.js';

const easiest: Setup = {...presets.beginner, noGuess: true, level: 1};

export const firstBoard: Action = {type: 'start-game', setup: easiest};

const hasWonABoard = ({records}: AppState): boolean => totalsOf(records, 'classic').won > 0;

export function isDueABoard(state: AppState, cleared: PathRoom): boolean {
	return cleared === lastOfBasics && !hasWonABoard(state);
}

const beginner = {
	order: 20,
	label: 'Beginner',
	value: 'no guessing',
	detail: 'A classic board that logic can win. Its traps are called mines.',
	action: firstBoard,
};

const firstDelve = {
	order: 30,
	label: 'First delve',
	detail: 'You can read a board. Now go down, where each leap strikes a monster.',
	action: {type: 'first-delve'},
} as const;

/** What is suggested is the first chapters, a first board, a first delve, and then the rest of the path. */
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
		...(totalsOf(state.records, 'delve').played === 0 ? [firstDelve] : []),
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
		{...beginner, section: 'learn', preview: () => boardPreview(state, easiest)},
		{section: 'lines', order: 80, label: 'Path', action: {type: 'path'}},
	];
}
