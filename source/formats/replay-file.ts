import * as v from 'valibot';
import {areaOf, eightAround, largestSide} from '../board/grid.js';
import {outcomeOf} from '../board/outcome.js';
import {wholeNumber} from '../board/schema.js';
import {logEntry, movesIn, wastedEntry, wastedIn} from '../game/move-log.js';
import type {Replay} from '../game/replay.js';
import type {Content, Format, Source} from './format.js';
import {coverFits, elapsedSchema, logFits, logSchema, wastedSchema} from './game-schema.js';
import {hasKey, readJson, type Stamp, stamped} from './json-file.js';
import {checkLoggedMoves} from './move-limit.js';
import {lastBoard, resultOf} from './playback.js';

const stamp: Stamp = {format: 'minedelve-replay', migrations: []};

export function replayText({field, firstCover, moves, wasted: clicks, result, elapsed, judged}: Replay): string {
	const {width, height, tiles} = field;
	const log = moves.map(logEntry).join('');
	const wasted = clicks?.map(wastedEntry).join('');
	return `${JSON.stringify({...stamped(stamp), width, height, result, elapsed, judged, tiles, firstCover, log, wasted})}\n`;
}

function read({text}: Source): Content {
	checkLoggedMoves(text);
	const schema = v.pipe(
		v.object({
			width: wholeNumber(1, largestSide),
			height: wholeNumber(1, largestSide),
			result: v.picklist(['won', 'lost', 'unfinished']),
			elapsed: elapsedSchema(),
			judged: v.optional(v.boolean()),
			tiles: v.pipe(v.string(), v.regex(/^[.*]*$/)),
			firstCover: v.optional(v.string()),
			log: logSchema(),
			wasted: v.optional(wastedSchema()),
		}),
		v.check(file => file.tiles.length === areaOf(file), 'the tiles do not fill the board'),
		v.check(file => coverFits(file.tiles, file.firstCover), 'the cover does not fit the mines'),
		v.check(file => logFits(areaOf(file), file.log + (file.wasted ?? '')), 'a move is off the board'),
	);
	const {width, height, tiles, log, wasted, ...rest} = readJson(text, 'replay', schema, stamp);
	const replay: Replay = {
		...rest,
		field: {width, height, tiles, neighbours: eightAround},
		moves: movesIn(log),
		wasted: wasted ? wastedIn(wasted) : undefined,
	};
	// The stored result says only whether flags could win this game. The moves decide the rest.
	const result = resultOf(outcomeOf(lastBoard(replay), replay.result === 'won'));
	return {kind: 'recording', replay: {...replay, result}};
}

export const replayFile: Format = {name: 'Minedelve replay', recognises: ({text}) => hasKey(text, stamp.format), read};
