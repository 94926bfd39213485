// Takes the place of Yoga's index.js, from whose folder it imports. The WebAssembly is small, and compiling it on the
// spot is quicker than Yoga's own way, which loads all of undici and waits for another thread.
import loadYoga, {base64} from '../binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from './wrapAssembly.js';

const assembly = {
	instantiateWasm(imports, receive) {
		receive(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, 'base64')), imports));
	},
};
loadYoga(assembly);

export default wrapAssembly(assembly);
export * from './generated/YGEnums.js';
