// Yoga's WebAssembly is small, and compiling it on the spot is quicker than Yoga's own way, which loads all of undici and
// waits for another thread.
import {setFlagsFromString} from 'node:v8';

export function loadNow(loadYoga, base64) {
	const assembly = {
		instantiateWasm(imports, receive) {
			receive(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, 'base64')), imports));
		},
	};
	// The first layout would set V8 optimising Yoga, which wins next to nothing. An instance takes its budget as it is made.
	setFlagsFromString('--wasm-tiering-budget=2000000000');
	loadYoga(assembly);
	// While any flag differs from its default, V8 refuses every code cache.
	setFlagsFromString(defaultTieringBudget);
	return assembly;
}
