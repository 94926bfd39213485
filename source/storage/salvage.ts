import * as v from 'valibot';
import {printable} from '../text/printable.js';

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Builders of schemas that keep whatever is readable, and report the rest as damage. */
export type Salvage = {
	/** A part that may be missing, and that falls back when it is wrong. */
	readonly part: <Value>(schema: Schema<Value>, fallback: NoInfer<Value>) => Schema<Value>;
	/** A list that loses only its bad entries. */
	readonly list: <Value>(entry: Schema<Value>) => Schema<readonly Value[]>;
};

const missing = Symbol('missing');

export function salvageWith(onDamage: () => void): Salvage {
	const part = <Value>(schema: Schema<Value>, fallback: Value): Schema<Value> => {
		const orFallback = (input: unknown): Value => {
			if (input === missing) return fallback;
			const {success, output} = v.safeParse(schema, input);
			if (!success) onDamage();
			return success ? output : fallback;
		};
		return v.pipe(v.optional(v.unknown(), missing), v.transform(orFallback));
	};

	const list = <Value>(entry: Schema<Value>): Schema<readonly Value[]> => {
		const readable = (inputs: unknown[]): Value[] => {
			const entries = inputs
				.map(input => v.safeParse(entry, input))
				.flatMap(result => (result.success ? [result.output] : []));
			if (entries.length < inputs.length) onDamage();
			return entries;
		};
		return part<readonly Value[]>(v.pipe(v.array(v.unknown()), v.transform(readable)), []);
	};

	return {part, list};
}

/** An id also names a replay's file, so it must be no path. */
export function idSchema(): Schema<string> {
	return v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
}

export function textSchema(): Schema<string> {
	return v.pipe(v.string(), v.transform(printable));
}

export function dateSchema(): Schema<string> {
	return v.pipe(v.string(), v.isoDate());
}
