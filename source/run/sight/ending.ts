import {counted} from '../../text/phrases.js';
import type {Run} from '../model/run.js';
import type {DeathProof} from '../model/seen.js';
import {presentKind, type Ruleset} from '../ruleset/ruleset.js';

/** For a dead run. */
export function deathProofOf(ruleset: Ruleset, run: Run): DeathProof | undefined {
	return presentKind(ruleset, run).encounter.deathProof(run.room);
}

/** The run in two or three sentences. */
export function epitaphOf({status, cause, depth, roomsCleared, score, hasAmulet}: Run): string[] {
	const fate = {alive: 'Still delving', dead: `Killed by ${cause}`, abandoned: hasAmulet ? 'Retired' : 'Gave up'}[
		status
	];
	return [
		`${fate} on floor ${depth}.`,
		`${counted(roomsCleared, 'room')} cleared, ${counted(score, 'point')}.`,
		...(hasAmulet ? ['The amulet was won: a victory.'] : []),
	];
}
