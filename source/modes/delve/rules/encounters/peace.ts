import {told} from '../../../../run/model/turn.js';
import type {Encounter} from '../../../../run/ruleset/encounter.js';

/** A room with no board. */
export const peace: Encounter = {
	play: () => 'There is nothing to dig here.',
	check: ({run}) => ({step: told(run), isWon: false}),
	cleared: room => room,
	mayLeave: () => true,
	standing: () => ({trapsLeft: 0, clearsByFlags: false}),
	boards: () => [],
	deathProof: () => undefined,
	hasKilled: () => false,
	isSound: ({board}) => /^\.*$/.test(board.field.tiles),
};
