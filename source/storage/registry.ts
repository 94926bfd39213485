import type {PlayKind} from './kinds/kind.js';
import type {RecordsSections} from './records.js';
import type {Play} from './session.js';

/** What the loaded modes store. Until it is complete, all else in the files is carried along unchecked. */
type StoredParts = {
	readonly kinds: readonly PlayKind<Play>[];
	readonly sections: Partial<RecordsSections>;
	readonly isComplete: boolean;
};

let parts: StoredParts = {kinds: [], sections: {}, isComplete: false};

export function registerStored(loaded: StoredParts): void {
	parts = loaded;
}

export function storedParts(): StoredParts {
	return parts;
}
