import type {AppState} from '../../../app/app-state.js';
import {keptPlays} from '../../../app/play/plays.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {hintButton, roomButtons, tidyButton} from '../../../app/room/views/aids.js';
import {menuButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import {idOf} from '../../../storage/session.js';
import {type Detour, gamesAfter} from '../menu.js';
import {roomWithId} from '../rooms/list.js';
import {hasTidy} from '../state/steps.js';
import {type PathPlay, placeOf} from '../stored.js';

/** A button waits for the room that explains it. MORE has it until then. */
const firstRoomOf: Readonly<Record<string, string>> = {chord: 'dig-3', pencil: 'deep-3', rules: 'knight-1'};

/** What a phone has left with two rows of buttons, a short text, and tiles of one row. */
export const spareRows = ({terminal}: AppState, {room}: PathPlay): number =>
	terminal.height - 14 - room.play.room.height;

const mapButton: ButtonView = {label: 'MAP', action: {type: 'path-map'}};

export function hasMet(play: PathPlay, id = ''): boolean {
	return placeOf(play).index >= (roomWithId(firstRoomOf[id])?.index ?? 0);
}

/** During a step, `asked` is the id of the one button that is lit, or is empty while a tile is wanted. A switch stays as it is. */
export function playingButtons(state: AppState, screen: PlayScreen, play: PathPlay, asked?: string): ButtonView[] {
	const isLed = asked !== undefined && pointerMode(state) !== 'one-tap';
	const buttons = roomButtons(state, hasTidy(play) ? tidyButton : mapButton, hintButton).map(
		(button): ButtonView =>
			isLed && button.rank !== 'more' ? {...button, rank: button.id === asked ? 'main' : 'ordinary'} : button,
	);
	if (screen.isPencilling) return buttons;
	// The first rooms have one row of buttons, in which HINT holds the place of CHORD.
	if (!hasMet(play, 'chord')) return buttons.filter(({rank}) => rank !== 'more').with(2, hintButton);
	const met = buttons.filter(({id}) => hasMet(play, id));
	// So it does where there may be no room for a second. REVEAL chords too.
	return spareRows(state, play) < 0 ? met.filter(({action}) => action.type !== 'hint').with(2, hintButton) : met;
}

/** Where the path leads from a cleared room, besides the next. The first is lit. */
export function detoursFrom(state: AppState, play: PathPlay): Detour[] {
	const left = keptPlays(state).find(other => idOf(other) === play.from);
	if (!left) return gamesAfter(state, placeOf(play));
	return [{label: 'BACK', text: 'BACK returns to your game.', action: {type: 'continue', id: idOf(left)}}];
}

/** What takes the places of the digging buttons must be harmless: a last, stray tap lands there. NEXT keeps its place. */
export function clearedButtons(state: AppState, play: PathPlay): ButtonView[] {
	const detours = detoursFrom(state, play).map(({label, action}): ButtonView => ({label, action}));
	const next: ButtonView = {label: 'NEXT', action: {type: 'path-next'}};
	const again: ButtonView = {label: 'AGAIN', action: {type: 'restart'}};
	const [main = next, ...others] = [...detours, next];
	return [mapButton, again, ...others.toReversed(), {...main, rank: 'main'}, menuButton];
}
