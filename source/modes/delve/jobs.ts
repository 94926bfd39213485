import type {RuledRoom} from '../../board/rules/room.js';
import type {Findings, Sight} from '../../board/rules/sight.js';
import {enterRoom, type RoomPlay, sightIn} from '../../room/play.js';
import type {Leap} from '../../solver/ruled/leaps/leaps.js';
import {leapsOf, together, wavesFrom, withFindings} from './rules/board.js';
import {dealKey} from './rules/deal.js';
import type {BoardKey} from './rules/ruleset.js';

type Position = readonly [Sight, readonly Leap[]];

function positionAfter(play: RoomPlay, found: Partial<Findings>): Position {
	const sight = sightIn(withFindings(play, together(wavesFrom(play, found))));
	return [sight, leapsOf(sight)];
}

/** A board, with the position that it opens in. */
export function boardAhead(key: BoardKey): {room: RuledRoom; first: Position} {
	const room = dealKey(key);
	return {room, first: positionAfter(enterRoom(room), {})};
}

/** Where each leap on a board would lead. */
export function leapsAhead(play: RoomPlay): Position[] {
	return leapsOf(sightIn(play)).map(leap => positionAfter(play, leap));
}
