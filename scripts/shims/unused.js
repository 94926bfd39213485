// Stands in for modules that the game never calls. Two would also throw as they load: env-paths for a user with no home,
// and Ink's error page in a deleted folder.
function refuse() {
	throw new Error('This module was left out of the build as unused: see scripts/build/trim-dependencies.js.');
}

/** Throws when it is called or constructed, and when anything is read from it. */
const unused = new Proxy(refuse, {get: refuse});

export {unused as default, unused as Ajv2020};
