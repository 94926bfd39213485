import type {AppState} from '../../../app/app-state.js';
import {keptPlays} from '../../../app/play/plays.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {ruledDiggingButtons, rulesButton, tidyButton, whyButton} from '../../../app/room/views/aids.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import {idOf} from '../../../storage/session.js';
import {firstBoard, isDueABoard} from '../menu.js';
import {mostStars, starsFor} from '../records.js';
import {roomNamed} from '../rooms/list.js';
import {type PathPlay, placeOf} from '../stored.js';

/** A button waits for the room that explains it. MORE has it until then. */
const firstRoomOf: Readonly<Record<string, string>> = {
	CHORD: 'dig-3',
	TIDY: 'dig-5',
	WHY: 'leap-1',
	PENCIL: 'deep-1',
	RULES: 'deep-5',
};

const mapButton: ButtonView = {label: 'MAP', action: {type: 'path-map'}};

/** During a step, `wanted` names the one button that is lit, or is empty while a tile is wanted. */
export function playingButtons(state: AppState, screen: PlayScreen, play: PathPlay, wanted?: string): ButtonView[] {
	const isMet = ({label}: ButtonView): boolean =>
		placeOf(play).index >= roomNamed(firstRoomOf[label] ?? 'dig-1').index ||
		(label === 'WHY' && screen.spotlight?.reason !== undefined);
	const lit = (button: ButtonView): ButtonView =>
		wanted === undefined
			? button
			: {
					...button,
					rank: button.label === wanted ? 'main' : 'ordinary',
					...(button.isOn !== undefined && {isOn: button.label === wanted && button.isOn ? true : undefined}),
				};
	const pencil: ButtonView = {label: 'PENCIL', isOn: screen.isPencilling, action: {type: 'pencil'}};
	const buttons: ButtonView[] = [
		...ruledDiggingButtons(state).map(lit),
		moreButton,
		screen.isPencilling ? {label: 'DONE', action: pencil.action} : {label: 'HINT', action: {type: 'hint'}},
		menuButton,
		...[tidyButton, whyButton, pencil, rulesButton].map((button): ButtonView => ({...button, rank: 'more'})),
	];
	return buttons.filter(isMet);
}

/** Where the path leads from a cleared room, if not to the next. */
export function detourFrom(state: AppState, play: PathPlay): (ButtonView & {text: string}) | undefined {
	const left = keptPlays(state).find(other => idOf(other) === play.from);
	if (left) return {label: 'BACK', text: 'BACK returns to your game.', action: {type: 'continue', id: idOf(left)}};
	if (!isDueABoard(state, placeOf(play))) return undefined;
	return {label: 'BEGINNER', text: 'You are ready for a whole board: try BEGINNER.', action: firstBoard};
}

/** What takes the places of the digging buttons must be harmless: a last, stray tap lands there. */
export function clearedButtons(state: AppState, play: PathPlay): ButtonView[] {
	const detour = detourFrom(state, play);
	const next: ButtonView = {label: 'NEXT', action: {type: 'path-next'}};
	const again: ButtonView = {label: 'AGAIN', action: {type: 'restart'}};
	const main: ButtonView = detour ? {label: detour.label, action: detour.action} : next;
	return [
		mapButton,
		...(starsFor(play) < mostStars ? [again] : []),
		...(detour ? [next] : []),
		{...main, rank: 'main'},
		menuButton,
	];
}
