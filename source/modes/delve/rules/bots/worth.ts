import type {PieceSight} from '../sight/build.js';

/**
 * The clever bot's opinion of relics and pacts, in gold a floor. `npm run bench -- relics` shows what each brings, and
 * is too rough to rank those of one tier.
 */
const tiers: readonly (readonly [worth: number, ids: string])[] = [
	[32, 'whetstone onyx last-match flint thread trowel broom sounder tinderbox lamp magnet'],
	[24, 'laurel pilgrim-staff quill stilts prism snare war-horn'],
	[14, 'strongbox anchor leech alembic trophy-belt silver-tongue blood-lamp'],
	[7, 'ladder lodestone plumb-line candles chalice loaded-die'],
	[0, 'chalk oil-press salt ransom amber-heart'],
	// Pacts. The bot will not dig every plain tile by hand, as Toil would have it.
	[45, 'ordeal mist thorns'],
	[20, 'iron stillness famine thrift babel pride'],
	[-10, 'dusk debt toil'],
];

const ofOthers = 3;

export function worthOf({id}: Pick<PieceSight, 'id'>): number {
	return tiers.find(([, ids]) => ids.split(' ').includes(id))?.[0] ?? ofOthers;
}
