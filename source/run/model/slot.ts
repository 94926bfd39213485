import type * as v from 'valibot';

/** The saved state of a ruleset's pieces, by slot. It is read and written only through slots. */
export type Kept = Readonly<Record<string, unknown>>;

/** A run, or a room for what should end with the room. */
export type Keeper = {readonly kept?: Kept | undefined};

export type SavedSlot = {readonly id: string; readonly schema: () => v.GenericSchema};

/** One JSON-shaped value that is saved with its keeper: gold, a relic's count, a room's puzzle. */
export type Slot<Value> = SavedSlot & {
	readonly of: (keeper: Keeper) => Value;
	readonly set: <Holder extends Keeper>(keeper: Holder, value: Value) => Holder;
};

/** List it in the `slots` of its piece or encounter: a save that holds an unlisted slot is refused. */
export function slot<Value>(id: string, schema: () => v.GenericSchema<unknown, Value>, initial: Value): Slot<Value> {
	return {
		id,
		schema,
		// Only `set` writes under this id, and what is loaded has passed the schema.
		of: ({kept}) => (kept?.[id] ?? initial) as Value,
		set: (keeper, value) => ({...keeper, kept: {...keeper.kept, [id]: value}}),
	};
}
