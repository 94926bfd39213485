// Yoga's module is small, and compiling it on the spot is quicker than waiting for another thread to do it.
async function instantiate(bytes, imports) {
	const module = new WebAssembly.Module(bytes);
	return {module, instance: new WebAssembly.Instance(module, imports)};
}

export {instantiate as 'WebAssembly.instantiate'};
