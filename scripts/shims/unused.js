// Stands in for modules that the game never calls.
function refuse() {
	throw new Error('This module was left out of the build as unused: see scripts/build/patches.js.');
}

/** Throws when it is called or constructed, and when anything is read from it. */
const unused = new Proxy(refuse, {get: refuse});

export {
	unused as default,
	unused as Ajv2020,
	unused as cachedBreakLinesWithSpaces,
	unused as cachedSpaces,
	unused as supportedEols,
};
