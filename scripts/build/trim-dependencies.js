// Keeps what the game never uses, and what is slow to load, out of its dependencies.
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';

/** What our dependencies load at start, for features that the game never uses. */
const unused = /^(ajv|ajv-formats|semver|env-paths|terminal-size|patch-console|\.\/(ErrorOverview|devtools)\.js)(\/|$)/;
/** Modules with a quicker stand-in in shims/. */
const shimmed = /^(string-width|signal-exit|@alcalzone\/ansi-tokenize|node:crypto)$/;
const segmenting = /node_modules.(slice-ansi|@alcalzone.ansi-tokenize).*\.js$/;

export const trimDependencies = {
	name: 'trim-dependencies',
	setup(bundler) {
		const shims = path.resolve('scripts/shims');
		bundler.onResolve({filter: unused}, () => ({path: path.join(shims, 'unused.js')}));
		bundler.onResolve({filter: shimmed}, ({path: name, importer}) =>
			path.dirname(importer) === shims ? undefined : {path: path.join(shims, `${name.split(/[:/]/).at(-1)}.js`)},
		);
		bundler.onLoad({filter: segmenting}, ({path: file}) => {
			const front = `import {LazySegmenter} from ${JSON.stringify(path.join(shims, 'segmenter.js'))};`;
			return {contents: front + readFileSync(file, 'utf8').replaceAll('new Intl.Segmenter', 'new LazySegmenter')};
		});

		// esbuild would make a copy of React's exports for each file that imports it.
		bundler.onResolve({filter: /^react(\/jsx-runtime)?$/}, ({path: name, kind}) =>
			kind === 'import-statement' ? {path: name, namespace: 'once'} : undefined,
		);
		bundler.onLoad({filter: /./, namespace: 'once'}, ({path: name}) => {
			const names = Object.keys(createRequire(import.meta.url)(name));
			const contents = `const whole = require('${name}'); export default whole; export const {${names}} = whole;`;
			return {contents, resolveDir: process.cwd()};
		});

		// Chunks load synchronously, and these two would await: Ink for its developer tools, Yoga for its WebAssembly.
		bundler.onLoad({filter: /ink.build.reconciler\.js$/}, ({path: file}) => ({
			contents: readFileSync(file, 'utf8').replaceAll('isDev()', 'false'),
		}));
		bundler.onLoad({filter: /yoga-layout.dist.src.index\.js$/}, () => ({
			contents: readFileSync(path.join(shims, 'yoga.js')),
		}));
		bundler.onLoad({filter: /yoga-wasm-base64-esm\.js$/}, ({path: file}) => {
			const text = readFileSync(file, 'utf8');
			const [base64] = /(?<=;base64,)[\w+/=]{1000,}/.exec(text);
			return {contents: `${text.replace(base64, '')}\nexport const base64 = '${base64}';`};
		});
	},
};
