import {loadedModes} from '../app/registry.js';
import {loadEverything} from '../modes/list.js';
import {sharedCommands} from './shared-commands.js';

const flags = `Flags
  --seed TEXT            the same seed and first cell give the same board
  --no-guess             only boards that logic alone can win
  --level N              no-guess, by 1 one clue, 2 pairs, 3 chains or the count
  --judged               a needless guess always kills, and a forced one never
  --standard             the rules of ranked Minesweeper elsewhere
  --no-flags             classic play without flags
  --3bv LEAST-MOST       a classic board within a range of 3BV, as practice
  --time-limit SECONDS   a countdown, in classic play
  --touch, --no-touch    a tap selects and buttons act; or a click acts
  --ascii                nothing but 7-bit characters
  --plain                line mode, for screen readers and pipes
  --hero ID, --rank N    delve: rogue and 0 by default; the codex lists them
  --pact ID,ID           delve: pacts held from the start
  --floor-size N         a floor's rooms a side, 2 to 32
  --traps PERCENT        the first floor's share of traps, 8 to 25
  --grade N              how hard a room is, 1 to 5; 2 by default
  --count N              boards, rooms, floors, games or runs
  --start CELL           generate: the first cell; by default the centre
  --depth N              the first floor generated; the bot's last floor
  --first safe|opening   bot: what the first dig is spared
  --style NAME           bot delve: careless, or clever by default
  --clues N, --no-relics bot delve: the longest proof it sees; it takes no relic
  --json                 one JSON object a line; in play, one for each command
  --csv                  stats: the games, for a spreadsheet
  --help, -h, --version

In a game, ? lists the keys; in line mode, help lists the commands.
Exit status: 0 for a normal end, 2 for bad arguments or input, 1 otherwise.`;

export async function usage(): Promise<string> {
	await loadEverything();
	const commands = [...loadedModes().map(mode => mode.commands ?? {}), sharedCommands].flatMap(each =>
		Object.values(each),
	);
	const linesOf = (kind: 'open' | 'print'): string =>
		commands
			.flatMap(({usage: line, ...command}) =>
				line && kind in command ? `  minedelve ${line[0].padEnd(23)} ${line[1]}`.trimEnd() : [],
			)
			.join('\n');
	return `Minedelve: Minesweeper and an endless roguelike, for the terminal.

Play
  minedelve                         the menu
${linesOf('open')}

Print
${linesOf('print')}

${flags}`;
}
