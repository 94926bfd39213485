// Takes the place of Yoga's index.js, from whose folder it imports. The WebAssembly is small, and compiling it on the
// spot is quicker than Yoga's own way, which loads all of undici and waits for another thread.
import {setFlagsFromString} from 'node:v8';
import loadYoga, {base64} from '../binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from './wrapAssembly.js';

// The first layout would set V8 optimising Yoga, which takes a third of a launch's work and wins next to nothing.
// Its functions are checked only as they are first called, too.
setFlagsFromString('--wasm-tiering-budget=2000000000 --wasm-lazy-validation');

const assembly = {
	instantiateWasm(imports, receive) {
		receive(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, 'base64')), imports));
	},
};
loadYoga(assembly);

export default wrapAssembly(assembly);
export * from './generated/YGEnums.js';
