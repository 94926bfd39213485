import {newRoomGame, type RoomGame, type RoomSetup} from '../../../room/game.js';

export function singleRoom({setup, seed, id}: {setup: RoomSetup; seed: string; id: string}): RoomGame {
	return newRoomGame(setup, seed, id);
}
