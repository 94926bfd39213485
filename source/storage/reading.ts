import * as v from 'valibot';
import {readableJson} from './readable-json.js';
import {type Salvage, salvageWith} from './salvage.js';

export type StoredFormat<Value> = {
	readonly name: string;
	readonly version: number;
	/** Must accept an empty object, which gives the value of a fresh install. */
	readonly schema: (salvage: Salvage) => v.GenericSchema<unknown, Value>;
};

/** A "broken" file is not even JSON; a "damaged" one is, but holds something that it should not. */
export type Reading<Value> = {readonly value: Value; readonly health: 'whole' | 'damaged' | 'broken' | 'newer'};

/** All that is readable in a stored file's text, whatever that text is. */
export function readingOf<Value extends object>(format: StoredFormat<Value>, text: string): Reading<Value> {
	const {value: parsed, isSound} = readableJson(text);
	const isObject = typeof parsed === 'object' && !Array.isArray(parsed);
	const {version, ...parts}: Record<string, unknown> = isObject ? {...parsed} : {};
	let isDamaged = version !== format.version;
	const salvage = salvageWith(() => {
		isDamaged = true;
	});
	const value = v.parse(format.schema(salvage), parts);
	if (typeof version === 'number' && version > format.version) return {value, health: 'newer'};
	if (!isSound) return {value, health: 'broken'};
	return {value, health: isDamaged || Object.keys(parts).some(key => !Object.hasOwn(value, key)) ? 'damaged' : 'whole'};
}
