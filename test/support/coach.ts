import {playScreenOf} from '../../source/app/play/screen.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {cellName} from '../../source/board/coordinates.js';

export const speech = app =>
	shownPresenterOf(app.state)
		.view()
		.speech.map(({text}) => text)
		.join(' ');

export const drilling = app => playScreenOf(app.state).drilling;

export function solve(app) {
	const {goal, safe, board} = drilling(app).drill;
	return app.type(...goal.map(cell => `${safe.includes(cell) ? 'dig' : 'flag'} ${cellName(board.field, cell)}`));
}
