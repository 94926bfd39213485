// Only game IDs need node:crypto. conf imports the whole of it, for encryption, which the game does not use.
export {default} from './unused.js';

export function createHash(algorithm) {
	return require('node:crypto').createHash(algorithm);
}
