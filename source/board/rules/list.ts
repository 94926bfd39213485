import {fog} from './extras/fog.js';
import {totals} from './extras/totals.js';
import {apart} from './laws/apart.js';
import {crowded} from './laws/crowded.js';
import {even} from './laws/even.js';
import {joined} from './laws/joined.js';
import {noThree} from './laws/no-three.js';
import {outside} from './laws/outside.js';
import {pairs} from './laws/pairs.js';
import {serpent} from './laws/serpent.js';
import {plain} from './plain.js';
import {cross} from './reaches/cross.js';
import {hex} from './reaches/hex.js';
import {knight} from './reaches/knight.js';
import {wraps} from './reaches/wraps.js';
import type {Rule} from './rule.js';
import {balance} from './voices/balance.js';
import {cipher} from './voices/cipher.js';
import {groups} from './voices/groups.js';
import {heavy} from './voices/heavy.js';
import {liar} from './voices/liar.js';
import {longest} from './voices/longest.js';
import {mimic} from './voices/mimic.js';
import {mixed} from './voices/mixed.js';
import {runs} from './voices/runs.js';
import {sight} from './voices/sight.js';

/** In the order in which a room's rules are written. */
export const allRules: readonly Rule[] = [
	plain,
	knight,
	cross,
	wraps,
	hex,
	liar,
	heavy,
	balance,
	groups,
	longest,
	runs,
	sight,
	mimic,
	cipher,
	mixed,
	apart,
	pairs,
	noThree,
	crowded,
	serpent,
	joined,
	outside,
	even,
	fog,
	totals,
];
