/** A frame is stored whole, or as what has changed since the one before. Neither needs to know what a frame holds. */
export type StoredFrame = {readonly whole?: unknown; readonly changes?: unknown};

type Parts = Readonly<Record<string, unknown>>;

function isComposite(value: unknown): value is Parts {
	return typeof value === 'object' && value !== null;
}

function isSameShape(one: Parts, other: Parts): boolean {
	return Array.isArray(one) ? Array.isArray(other) && one.length === other.length : !Array.isArray(other);
}

/** An object holds the keys or the indices that differ, and null is a part that has gone. Nothing if all is the same. */
function changesBetween(before: unknown, after: unknown): unknown {
	if (before === after) return undefined;
	if (!isComposite(before) || !isComposite(after) || !isSameShape(before, after)) return after ?? null;
	let changes: Record<string, unknown> | undefined;
	for (const key of Array.isArray(after) ? after.keys() : Object.keys({...before, ...after})) {
		const change = changesBetween(before[key], after[key]);
		if (change !== undefined) changes = {...changes, [key]: change};
	}
	return changes;
}

function withChanges(before: unknown, changes: unknown): unknown {
	if (!isComposite(before) || !isComposite(changes) || Array.isArray(changes)) return changes;
	if (Array.isArray(before))
		return before.map((item, index) => (Object.hasOwn(changes, index) ? withChanges(item, changes[index]) : item));
	const changed = Object.entries(changes).map(([key, change]) => [key, withChanges(before[key], change) ?? undefined]);
	return {...before, ...Object.fromEntries(changed)};
}

export function storedFrame(frame: object, before?: object): StoredFrame {
	return before ? {changes: changesBetween(before, frame) ?? {}} : {whole: frame};
}

/** Every frame in full, still unchecked. They share whatever has not changed. */
export function wholeFrames(stored: readonly StoredFrame[]): unknown[] {
	let frame: unknown;
	return stored.map(({whole, changes = {}}) => {
		frame = whole ?? withChanges(frame, changes);
		return frame;
	});
}
