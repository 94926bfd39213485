import {freshId} from '../../source/app/play/starting.js';
import {cellName} from '../../source/board/coordinates.js';
import {playOfRoom} from '../../source/modes/rooms/state/starting.js';
import {newRoomGame} from '../../source/room/game.js';
import {hintIn} from '../../source/room/hint.js';

const dealt = new Map();

/** Begins a ranked room. Each is dealt once for all the tests of a file. */
export function inRoom(app, rules: string, grade = 1, seed = 'scene') {
	const name = `${rules} ${grade} ${seed}`;
	if (!dealt.has(name)) dealt.set(name, newRoomGame({rules: rules.split('+'), grade}, seed));
	return app.do({type: 'replace', id: '', play: playOfRoom({...dealt.get(name), id: freshId(app.state)})});
}

export const roomIn = app => app.play.room.play;

export function hiddenCells(app, tile: '.' | '*'): number[] {
	const {room, cover, certain} = roomIn(app);
	return [...room.tiles].flatMap((each, cell) =>
		each === tile && cover[cell] !== 'o' && !certain.traps.includes(cell) ? [cell] : [],
	);
}

export const nameOf = (app, cell: number) => cellName(roomIn(app).room, cell);

export const digTrap = app => app.type(`dig ${nameOf(app, hiddenCells(app, '*')[0])}`);

/** Makes the easiest dig, without asking the game for a hint. */
export const digEasiest = app => app.type(`dig ${nameOf(app, hintIn(roomIn(app), 0, 2).cell)}`);

export function clearRoom(app) {
	while (roomIn(app).status === 'playing') {
		app.wait(1000).press('t');
		if (roomIn(app).status === 'playing') digEasiest(app);
	}
	return app;
}
