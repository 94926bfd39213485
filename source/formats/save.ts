import * as v from 'valibot';
import type {Game} from '../game/game.js';
import type {Content, Format, Source} from './format.js';
import {gameSchema} from './game-schema.js';
import {hasKey, readJson, type Stamp, stamped} from './json-file.js';
import {checkLoggedMoves} from './move-limit.js';

const stamp: Stamp = {format: 'minedelve-save', migrations: []};

export function saveText(game: Game): string {
	return `${JSON.stringify({...stamped(stamp), game}, undefined, '\t')}\n`;
}

function read({text}: Source): Content {
	checkLoggedMoves(text);
	return {kind: 'game', game: readJson(text, 'saved game', v.object({game: gameSchema()}), stamp).game};
}

export const save: Format = {name: 'Minedelve save', recognises: ({text}) => hasKey(text, stamp.format), read};
