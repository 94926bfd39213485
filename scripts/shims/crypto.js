// Only game IDs need node:crypto. conf imports it too, for encryption, which the game does not use.
export function createHash(algorithm) {
	return require('node:crypto').createHash(algorithm);
}

export default {};
