import {printedClues} from '../../source/room/printed.js';

/** A room or a sight with its clues as JSON prints them, which is how the oracle reads them. */
export function printed(room) {
	const {shown, voices} = printedClues(room);
	return {...room, shown: shown.flat(), voices: voices?.flat()};
}
