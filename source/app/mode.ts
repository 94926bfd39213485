// The tables to which a mode adds its own, in one `declare module` block beside its descriptor.
export type {Actions, Requests} from './actions.js';
export type {AppState, Screens} from './app-state.js';
export type {Contexts} from './keys/binding.js';
export type {PlayScreen} from './play/screen.js';
