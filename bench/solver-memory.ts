// Run in a process of its own, so that the peak is that of the solver alone. Prints it in megabytes.
import {presets} from '../source/game/setup.js';
import {Bot} from '../source/solver/sums/guess/bot.js';
import {oddsOf} from '../source/solver/sums/odds/odds.js';
import {deals, fairBoards, oddsPositions, winsOf} from './solver-work.js';

for (const {layout, count} of deals) fairBoards(layout, count);
for (const position of oddsPositions()) oddsOf(position);
winsOf(new Bot(presets.expert, 'opening'), 500);
console.log(process.resourceUsage().maxRSS / 1024);
