export const usage = `Minedelve: Minesweeper and an endless roguelike, for the terminal.

Play
  minedelve                         the menu
  minedelve beginner|intermediate|expert
  minedelve ROWS COLUMNS MINES      a custom board, from 2x2 to 255x255
  minedelve FILE | GAME-ID          resume a saved game, or play a board
  minedelve delve                   continue the living delve, or choose a hero
  minedelve dungeon                 continue the living run, or start one
  minedelve room RULES              one room with rules, such as liar+pairs
  minedelve drill [PATTERN]         practise patterns, and your own mistakes
  minedelve daily [delve|dungeon]   the same for everyone on a UTC date
  minedelve replay [FILE]           watch a recording, or the last game

Print
  minedelve stats                   with --csv, every classic game
  minedelve codex                   every rule, hero, relic, pact and pattern
  minedelve analyze INPUT...        files or game IDs; - is standard input
  minedelve generate PRESET | ROWS COLUMNS MINES | dungeon | delve
  minedelve generate room RULES     rules are joined by +, as in liar+pairs
  minedelve generate drill PATTERN  such as 1-2-1; the codex has them all
  minedelve bot PRESET | ROWS COLUMNS MINES | dungeon | delve

Flags
  --seed TEXT            the same seed and first cell give the same board
  --no-guess             only boards that logic alone can win
  --level N              no-guess, by 1 one clue, 2 pairs, 3 chains or the count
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
  --json                 one JSON object a line
  --csv                  stats: the games, for a spreadsheet
  --help, -h, --version

In a game, ? lists the keys; in line mode, help lists the commands.
Exit status: 0 for a normal end, 2 for bad arguments or input, 1 otherwise.`;
