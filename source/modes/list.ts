import type {Feature} from '../app/feature.js';
import type {Mode} from '../app/mode.js';

type Listed = {
	/** The names of its commands, by which a launch finds its mode and loads no other. */
	readonly commands: readonly string[];
	/** Other modes without which it cannot draw its first frame. */
	readonly needs?: readonly string[];
	readonly load: () => Promise<{readonly mode: Mode}>;
};

/** By id. Dailies, the codex and the keys of the help come in this order. */
// biome-ignore format: a table reads best with a mode to a line.
export const modeList: Readonly<Record<string, Listed>> = {
	classic: {commands: ['beginner', 'intermediate', 'expert', '<size>', '<file>', 'daily', 'generate', 'bot'], load: () => import('./classic/mode.js')},
	rooms: {commands: ['room', 'daily room', 'generate room'], load: () => import('./rooms/mode.js')},
	delve: {commands: ['delve', 'daily delve', 'generate delve', 'bot delve'], needs: ['rooms'], load: () => import('./delve/mode.js')},
	dungeon: {commands: ['dungeon', 'daily dungeon', 'generate dungeon', 'bot dungeon'], load: () => import('./dungeon/mode.js')},
	coach: {commands: ['drill', 'analyze', 'generate drill'], needs: ['classic'], load: () => import('./coach/mode.js')},
	path: {commands: ['path', 'generate path'], load: () => import('./path/mode.js')},
};

const loaded = new Map<string, Mode>();
let rest: readonly Feature[] | undefined;

export async function loadModes(ids: readonly string[]): Promise<void> {
	for (const id of ids.flatMap(each => [each, ...(modeList[each]?.needs ?? [])]))
		loaded.set(id, (await (modeList[id] as Listed).load()).mode);
	const {register} = await import('../app/registry.js');
	register(
		Object.keys(modeList).flatMap(id => loaded.get(id) ?? []),
		rest,
	);
}

export async function loadEverything(): Promise<void> {
	rest = (await import('../app/later-features.js')).laterFeatures;
	await loadModes(Object.keys(modeList));
}
