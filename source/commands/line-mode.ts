import type {PlayRequest} from './launch.js';

export async function runLineMode(_request: PlayRequest): Promise<void> {}
