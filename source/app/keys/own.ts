import {quoted} from '../../text/printable.js';
import {actionId, type Binding, bindingIn, type Context} from './binding.js';
import {
	type ActionName,
	actionNames,
	keyIn,
	labelOf,
	namedActions,
	type OwnKeys,
	readKeys,
	usualKeys,
} from './named.js';

/** The table of keys as the player has it, and as it would be without their settings. */
export type KeyTable = {
	readonly bindings: readonly Binding[];
	readonly usual: readonly Binding[];
	readonly own: OwnKeys;
	/** Why some of the player's keys are not among them. */
	readonly keyFaults: readonly string[];
};

type Moved = Pick<KeyTable, 'usual' | 'own'>;

function nameOf(key: string, {keys}: Binding): ActionName | undefined {
	const meaning = keys[key];
	const type = meaning?.type === 'open' ? meaning.screen : meaning?.type;
	return actionNames.find(name => {
		const types: readonly unknown[] = namedActions[name].slice(1);
		return types.includes(type) && usualKeys(name).includes(key);
	});
}

/** The player's keys for what this key usually does here, if they have moved that. */
export function movedKeys({usual, own}: Moved, context: Context, key: string): readonly string[] | undefined {
	const binding = bindingIn(usual, context, key);
	const name = binding && nameOf(key, binding);
	return name && own[name];
}

/** The name of some usual keys, as in "Space, Enter", with the player's in their place. */
function ownName(table: Moved, contexts: readonly Context[], name: string): string {
	if (Object.keys(table.own).length === 0) return name;
	const words = name.split(/,? /);
	const moved = words.map(word => contexts.map(context => movedKeys(table, context, keyIn(word) ?? '')).find(Boolean));
	if (!moved.some(Boolean)) return name;
	return [...new Set(words.flatMap((word, at) => moved[at]?.map(labelOf) ?? word))].join(', ');
}

/** The first of the player's keys for one usual key, as a button or the footer shows it. */
export function ownLabel(table: Moved, contexts: readonly Context[], label: string): string {
	return ownName(table, contexts, label).split(', ')[0] as string;
}

/** For a sentence that names an action's key. */
export function keyLabel({own}: Moved, name: ActionName): string {
	return labelOf((own[name] ?? usualKeys(name))[0] as string);
}

/** The last of the player's actions to have a key that means something else on the same screen, and a sentence on that. */
function clashIn({usual, own}: Moved): [ActionName, string] | undefined {
	const uses = usual.flatMap(binding =>
		Object.entries(binding.keys).map(([key, meaning]) => {
			const name = nameOf(key, binding);
			return {name, binding, keys: (name && own[name]) ?? [key], meaning: actionId(meaning)};
		}),
	);
	for (const name of (Object.keys(own) as ActionName[]).reverse()) {
		for (const use of uses.filter(each => each.name === name)) {
			for (const other of uses.filter(each => each.name !== name && each.meaning !== use.meaning)) {
				const key = use.keys.find(each => other.keys.includes(each));
				if (!key || !use.binding.contexts.some(context => other.binding.contexts.includes(context))) continue;
				const holder = other.name ?? `a fixed key (${other.binding.hint ?? other.binding.name})`;
				return [name, `${quoted(labelOf(key))} clashes with ${holder}, so ${name} keeps its own.`];
			}
		}
	}
	return undefined;
}

function rebound(table: Moved, binding: Binding): Binding {
	const {contexts, name, hint} = binding;
	const keys = Object.entries(binding.keys).flatMap(([key, meaning]) => {
		const action = nameOf(key, binding);
		return ((action && table.own[action]) ?? [key]).map(each => [each, meaning]);
	});
	return {
		...binding,
		keys: Object.fromEntries(keys),
		name: ownName(table, contexts, name),
		...(hint && {hint: hint.replace(/^\S+/, label => ownLabel(table, contexts, label))}),
	};
}

export function keyTable(usual: readonly Binding[], written: Readonly<Record<string, unknown>>): KeyTable {
	if (Object.keys(written).length === 0) return {bindings: usual, usual, own: {}, keyFaults: []};
	const {own: wanted, faults} = readKeys(written);
	const table = {usual, own: {...wanted}};
	// An action that goes back to its usual keys may clash with another in turn.
	for (let clash = clashIn(table); clash; clash = clashIn(table)) {
		delete table.own[clash[0]];
		faults.push(clash[1]);
	}
	return {...table, bindings: usual.map(binding => rebound(table, binding)), keyFaults: faults};
}
