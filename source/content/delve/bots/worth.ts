import type {PieceSight} from '../sight/build.js';

/** The clever bot's opinion of relics and pacts, in gold a floor. `npm run bench -- relics` shows what each brings. */
const worths: Readonly<Record<string, number>> = {toil: -99, debt: -10, dusk: -1, pride: 2};

const ofUnknown = 3;

export function worthOf({id}: Pick<PieceSight, 'id'>): number {
	return worths[id] ?? ofUnknown;
}
