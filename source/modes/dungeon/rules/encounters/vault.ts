import {beforeBlast} from '../../../../board/board.js';
import {cellName} from '../../../../board/coordinates.js';
import type {Encounter} from '../model/encounter.js';
import {liveRunesIn, positionIn} from './logic.js';
import {deathProof} from './sum-board.js';
import {trapRoom} from './traps.js';

/** Traps among which logic needs the runes probed. It can be left unfinished, and flags do not clear it. */
export const runedTraps: Encounter = {
	...trapRoom(() => false),
	staysOpen: true,
	/** Where logic had run out, its `cell` is a rune that had not been probed. */
	deathProof(room) {
		const proof = deathProof(room);
		if (!proof || proof.kind === 'safe') return proof;
		const [rune] = liveRunesIn(positionIn(beforeBlast(room.board)), room.runes);
		if (rune === undefined) return proof;
		return {
			kind: 'none',
			cell: rune,
			clues: [],
			rows: [],
			columns: [],
			lead: 'Logic had run out, and the door stood open.',
			sentence: `The rune at ${cellName(room.board.field, rune)} was still to be probed.`,
			fatal: proof.fatal,
			blame: proof.blame,
		};
	},
};
