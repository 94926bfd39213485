import type {AppState} from '../../../app/app-state.js';
import {keptPlays} from '../../../app/play/plays.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {isUndecided, roomSeen} from '../../../app/room/state/in-play.js';
import {ruledDiggingButtons, rulesButton, tidyButton, whyButton, wipeButton} from '../../../app/room/views/aids.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {RoomTile} from '../../../room/view.js';
import {idOf} from '../../../storage/session.js';
import {firstBoard, isDueABoard} from '../menu.js';
import {mostStars, starsFor} from '../records.js';
import {roomWithId} from '../rooms/list.js';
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

export function hasMet(play: PathPlay, label: string): boolean {
	return placeOf(play).index >= (roomWithId(firstRoomOf[label])?.index ?? 0);
}

/** A finger that has selected nothing to reveal wants a tile first. A switch stays as it is. */
function diggingButtons(state: AppState, screen: PlayScreen, play: PathPlay, asked: string | undefined): ButtonView[] {
	const tile = roomSeen(play.room.play).tiles[play.cursor] as RoomTile;
	const wanted = asked ?? (pointerMode(state) === 'touch' && !isUndecided(tile) ? '' : undefined);
	const buttons = ruledDiggingButtons(state);
	if (wanted === undefined || screen.isPencilling || pointerMode(state) === 'one-tap') return buttons;
	return buttons.map(button => ({...button, rank: button.label === wanted ? 'main' : 'ordinary'}));
}

/** During a step, `asked` names the one button that is lit, or is empty while a tile is wanted. */
export function playingButtons(state: AppState, screen: PlayScreen, play: PathPlay, asked?: string): ButtonView[] {
	const pencil: ButtonView = {label: 'PENCIL', isOn: screen.isPencilling, action: {type: 'pencil'}};
	// Until WHY has a place of its own, it stands in for HINT after a slip or a full hint.
	const isWhyDue = !hasMet(play, 'WHY') && ['death', 'hint'].includes(screen.spotlight?.cause ?? '');
	const help: ButtonView = isWhyDue ? whyButton : {label: 'HINT', action: {type: 'hint'}};
	const aids = [screen.isPencilling ? wipeButton(state) : tidyButton, whyButton, pencil, rulesButton].map(
		(button): ButtonView => ({...button, rank: 'more'}),
	);
	return [
		...diggingButtons(state, screen, play, asked).filter(({label}) => hasMet(play, label)),
		moreButton,
		screen.isPencilling ? {label: 'DONE', action: pencil.action} : help,
		menuButton,
		...aids.filter(({label}) => hasMet(play, label)),
	];
}

/** Where the path leads from a cleared room, if not to the next. */
export function detourFrom(state: AppState, play: PathPlay): (ButtonView & {text: string}) | undefined {
	const left = keptPlays(state).find(other => idOf(other) === play.from);
	if (left) return {label: 'BACK', text: 'BACK returns to your game.', action: {type: 'continue', id: idOf(left)}};
	if (!isDueABoard(state, placeOf(play))) return undefined;
	return {
		label: 'BEGINNER',
		text: 'Now try BEGINNER, a classic board. Its traps are called mines.',
		action: firstBoard,
	};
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
