import {createHash} from 'node:crypto';

/** Only the names that the release knew are read, so that later ones may add fields but not change or drop any. */
export const digestOf = (value: unknown, names: string[]) =>
	createHash('sha1').update(JSON.stringify(value, names)).digest('base64url').slice(0, 6);

/** The release gave a turn one `event`, where it now has a list. */
export function withHeadline(turn) {
	const headlines = ['entered', 'cleared', 'hurt', 'died', 'descended', 'amulet'];
	return {...turn, event: turn.events.findLast(({type}) => headlines.includes(type))?.type};
}

/** All that a program can learn of a run through the library. The views are read when something has happened. */
export function runTrace(engine, start, moves) {
	let run = start;
	return moves.map((move, index) => {
		const turn = withHeadline(engine.playRun(run, move));
		run = turn.run;
		if (turn.event === undefined && index % 16 > 0 && !run.choice) return turn;
		return [turn, ...['roomOf', 'mapOf', 'offersOf', 'abilitiesOf', 'deathProofOf'].map(view => engine[view](run))];
	});
}

export function gameTrace(engine, start, moves) {
	let game = start;
	return moves.map(move => {
		const turn = engine.playMove(engine.passTime(game, 250), move);
		game = turn.game;
		return [turn, engine.minesLeft(game), engine.isOver(game)];
	});
}
