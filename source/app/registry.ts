// The modes that have been loaded. modes/list.ts fills this, and all beneath the modes ask it and name none.
import type {Records} from '../storage/records.js';
import {registerStored} from '../storage/registry.js';
import {modeIdOf, type Play} from '../storage/session.js';
import type {Feature} from './feature.js';
import type {Mode, Playable, Totals} from './mode.js';

let modes: readonly Mode[] = [];
let features: readonly Feature[] = [];

/** `rest` comes with the last of the modes: those of the app's features that no first frame needs. */
export function register(loaded: readonly Mode[], rest?: readonly Feature[]): void {
	modes = loaded;
	features = [...new Set(loaded.flatMap(mode => [...(mode.uses ?? []), mode])), ...(rest ?? [])];
	registerStored({
		kinds: loaded.flatMap(({play}) => play?.stored ?? []),
		sections: Object.assign({}, ...loaded.map(({records}) => records)),
		isComplete: rest !== undefined,
	});
}

/** In the order of modes/list.ts. */
export function loadedModes(): readonly Mode[] {
	return modes;
}

export function loadedFeatures(): readonly Feature[] {
	return features;
}

export function modeNamed(id: string): Mode | undefined {
	return modes.find(mode => mode.id === id);
}

/** What is being played. Storage hands over no play of a mode that is not loaded. */
export function modeOf(play: Play): Mode & {readonly play: Playable} {
	return modeNamed(modeIdOf(play)) as Mode & {readonly play: Playable};
}

export function totalsOf(records: Records, id: string): Totals {
	return modeNamed(id)?.totals?.(records) ?? {played: 0, won: 0};
}

export function allTotals(records: Records): Totals[] {
	return modes.flatMap(({totals}) => totals?.(records) ?? []);
}

export function latestReplayId(records: Records): string | undefined {
	return modes.flatMap(({latestReplay}) => latestReplay?.(records) ?? [])[0];
}
