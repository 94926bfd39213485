import type {PieceSight} from '../sight/build.js';

/** The clever bot's opinion of relics and pacts, in gold a floor. `npm run bench -- relics` shows what each brings. */
const worths: Readonly<Record<string, number>> = {
	...{whetstone: 50, onyx: 40, 'last-match': 50, flint: 32, thread: 34, trowel: 32, broom: 30, sounder: 30, laurel: 27},
	...{tinderbox: 32, lamp: 28, 'pilgrim-staff': 22, quill: 26, stilts: 26, prism: 26, snare: 26, magnet: 30},
	...{'war-horn': 18, strongbox: 18, anchor: 16, leech: 14, alembic: 14, 'trophy-belt': 12, 'silver-tongue': 10},
	...{'blood-lamp': 10, ladder: 8, lodestone: 6, 'plumb-line': 8, candles: 6, chalice: 6, 'loaded-die': 8},
	...{chalk: 0, 'oil-press': -1, salt: 0, ransom: 0, 'amber-heart': 0},
	// Pacts. The bot will not dig every plain tile by hand, as Toil would have it.
	...{ordeal: 55, mist: 40, thorns: 35, iron: 25, stillness: 22, famine: 18, thrift: 18, babel: 14, pride: 12},
	...{dusk: -1, debt: -10, toil: -99},
};

const ofUnknown = 3;

export function worthOf({id}: Pick<PieceSight, 'id'>): number {
	return worths[id] ?? ofUnknown;
}
