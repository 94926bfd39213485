import type * as v from 'valibot';
import type {Salvage} from '../salvage.js';
import type {Play} from '../session.js';

/** One key of the records. */
export type RecordsSection<Value> = {
	/** Must be a `part` or a `list`, so that a file without this section is whole. */
	readonly schema: (salvage: Salvage) => v.GenericSchema<unknown, Value>;
	/** Is shown every finished play once, of whatever kind. */
	readonly withPlay: (value: Value, play: Play, date: string) => Value;
	/** The plays whose replays must be kept. */
	readonly replayIds?: (value: Value) => Iterable<string>;
	/** With these seeds withheld. */
	readonly withoutSeeds?: (value: Value, seeds: readonly string[]) => Value;
};
