import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pointerMode} from '../../../app/queries.js';
import {modeOf} from '../../../app/registry.js';
import {screenOf} from '../../../app/stack.js';
import {menuButton} from '../../../app/views/play/buttons.js';
import {withProof} from '../../../app/views/play/marks.js';
import type {ButtonView, Note, PlayView} from '../../../app/views/play/play-view.js';
import type {PlayPresenter} from '../../../app/views/play/presenter.js';
import type {Span} from '../../../app/words.js';
import type {Play} from '../../../storage/session.js';
import type {Pointer} from '../../../storage/settings.js';
import {coachingOf} from '../state/coaching.js';
import {type Gesture, lessons} from '../state/lesson-list.js';

const byTouch = 'It is selected: tap the button.';
const probeByTouch = 'Tap PROBE, then USE.';
const gestures: Readonly<Record<Gesture, Record<Pointer, string>>> = {
	reveal: {mouse: 'Click it, or move with the arrows and press Space.', touch: byTouch, 'one-tap': 'Tap it.'},
	flag: {mouse: 'Right-click it, or press f on it.', touch: byTouch, 'one-tap': 'Light the FLAG button, then tap it.'},
	chord: {mouse: 'Click the number, or press Space on it.', touch: byTouch, 'one-tap': 'Tap the number.'},
	probe: {
		mouse: 'Click PROBE, then the tile under the aim; or press 1, then Enter.',
		touch: probeByTouch,
		'one-tap': probeByTouch,
	},
};
const waysOut = ['new', 'menu', 'map', 'more', 'open'];

/** A lesson is a real game, with a coach's words and a way to skip it. */
function coached(view: PlayView, state: AppState): PlayView {
	const coaching = coachingOf(state);
	if (!coaching) return view;
	const {index, title, progress, text, teaches} = coaching;
	const isGoing = progress === 'going';
	const onward = progress === 'failed' ? 'TRY AGAIN' : index + 1 < lessons.length ? 'NEXT' : 'FINISH';
	const next: ButtonView = {
		label: isGoing ? 'SKIP' : onward,
		rank: isGoing ? 'ordinary' : 'main',
		action: {type: 'next-lesson'},
	};
	const how: Span[] = teaches ? [{text: gestures[teaches][pointerMode(state)], tone: 'grey'}] : [];
	const mistakes = state.messages.filter(({tone}) => tone === 'yellow' || tone === 'red');
	const heading: Note = {
		items: [[[{text: `Lesson ${index + 1} of ${lessons.length}: ${title}`, tone: 'yellow', strong: true}]]],
	};
	const kept = view.buttons.filter(({action, rank}) =>
		rank === 'more' ? view.needsMore : !waysOut.includes(action.type),
	);
	return {
		...view,
		id: `lesson ${index} ${view.id}`,
		notes: [heading, ...view.notes.filter(({id}) => id === 'strength')],
		panel: [],
		isWordy: true,
		hasSteadyButtons: true,
		speech: [{text, tone: progress === 'passed' ? 'green' : undefined}, ...(isGoing ? [...how, ...mistakes] : [])],
		buttons: screenOf(state, 'play')?.aim ? view.buttons : [...(isGoing ? kept : []), next, menuButton],
	};
}

export function lessonPresenter(state: AppState, screen: PlayScreen, play: Play): PlayPresenter {
	const presenter = modeOf(play).play.present(state, screen, play);
	const target = screen.hint?.isTold ? undefined : coachingOf(state)?.cell;
	return {
		...presenter,
		view: () => coached(presenter.view(), state),
		board: () => withProof(presenter.board(), undefined, target),
	};
}
