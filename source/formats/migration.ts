export type JsonObject = Readonly<Record<string, unknown>>;

/**
 * Turns a file of one version into the next. It runs before the file is checked, and on a file that has lost its
 * version too, so it must leave alone whatever it does not recognise.
 */
export type Migration = (file: JsonObject) => JsonObject;

/** The steps from version 1 on. A format's version is raised only by adding one. */
export type Chain = readonly Migration[];

export function versionOf(chain: Chain): number {
	return chain.length + 1;
}

export function isKnownVersion(chain: Chain, version: unknown): version is number {
	return typeof version === 'number' && Number.isInteger(version) && version >= 1 && version <= versionOf(chain);
}

export function isNewerVersion(chain: Chain, version: unknown): boolean {
	return typeof version === 'number' && version > versionOf(chain);
}

export function migrated(chain: Chain, file: JsonObject, version: number): JsonObject {
	return chain.slice(version - 1).reduce((older, step) => step(older), file);
}
