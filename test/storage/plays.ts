import {readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {newGame, passTime, playMove} from '../../source/game/game.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {firstFloor} from '../../source/modes/dungeon/jobs.js';
import {playRun} from '../../source/modes/dungeon/rules/index.js';
import {defaultDungeonSettings} from '../../source/run/settings.js';
import {Storage} from '../../source/storage/storage.js';

export const today = '2030-01-15';

/** A Beginner game after its first dig. */
export function gamePlay(id: string, mines = 10) {
	const {game} = playMove(newGame({width: 9, height: 9, mines, noGuess: false}, 'kept', id), {type: 'dig', cell: 40});
	return {kind: 'game', game, cursor: 40, revision: 1};
}

/** A run after so many moves of the bot's. */
export function runPlay(id: string, moves = 1) {
	let run = firstFloor({...defaultDungeonSettings, id, seed: id});
	for (let made = 0; made < moves && run.status === 'alive'; made++) run = playRun(run, nextBotMove(run)).run;
	return {kind: 'run', run, cursor: 0, revision: moves, log: []};
}

const journals = [{text: '{"whole":{"id":"room"}}\n'}];

/** With a frame for each revision. Those of a later revision go on from those of an earlier. */
export function framed(play) {
	while (journals.length <= play.revision)
		journals.push({earlier: journals.at(-1), text: `{"changes":{"cursor":${journals.length}}}\n`});
	return {...play, frames: journals[play.revision]};
}

export function later(play, milliseconds: number) {
	return {...play, game: passTime(play.game, milliseconds)};
}

export function ended(play, status = 'won') {
	const end = play.kind === 'game' ? {game: {...play.game, status}} : {run: playRun(play.run, {type: 'abandon'}).run};
	return {...play, ...end, revision: play.revision + 1};
}

export function keep(storage: Storage, play) {
	return storage.keep(play, play.revision - 1, today).overtaken;
}

/** Fills a folder with a theme, wins on three sizes of board, a grave, and a game and a run under way. */
export function furnish(folder: string): Storage {
	const storage = new Storage(folder);
	storage.changeSettings({theme: 'light', sound: false, traps: 20, pointer: 'mouse'});
	for (const mines of [10, 11, 12]) keep(storage, ended(gamePlay(`won${mines}`, mines)));
	for (const play of [framed(ended(runPlay('buried'))), framed(runPlay('living')), gamePlay('going')])
		keep(storage, play);
	storage.close();
	return storage;
}

export function bytesIn(folder: string, name: string): Buffer {
	return readFileSync(path.join(folder, `${name}.json`));
}

/** Puts something else in place of a stored file's text, and returns the new bytes. */
export function rewrite(folder: string, name: string, change: (text: string) => string | Buffer): Buffer {
	writeFileSync(path.join(folder, `${name}.json`), change(bytesIn(folder, name).toString()));
	return bytesIn(folder, name);
}
