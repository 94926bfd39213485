// Yoga's WebAssembly is small, and compiling it on the spot is quicker than Yoga's own way, which loads all of undici and
// waits for another thread.

export function loadNow(loadYoga, base64) {
	const assembly = {
		instantiateWasm(imports, receive) {
			receive(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, 'base64')), imports));
		},
	};
	loadYoga(assembly);
	return assembly;
}
