import {type Board, covers} from '../board/board.js';
import {cellsOf, eightAround} from '../board/grid.js';
import {isOpenIn, type RoomPlay, roomCovers} from './play.js';

/** Which tiles are open, flagged or hidden, for what needs no more than that. Its clues are not the room's. */
export function boardOfRoom(play: RoomPlay): Board {
	const {width, height, tiles} = play.room;
	const cover = cellsOf(play.room).map(cell => {
		if (isOpenIn(play, cell)) return covers.open;
		return play.cover[cell] === roomCovers.flag || play.certain.traps.includes(cell) ? covers.flag : covers.hidden;
	});
	return {field: {width, height, tiles, neighbours: eightAround}, cover: cover.join('')};
}
