// Every change that the build makes to a library. A gain is the processor time that it saves in a launch to Expert, good
// to about 5 ms, where `node -e 0` takes 26 to 36 ms.
// One that no longer matches fails the build: after an upgrade, mend it, or take it out and measure.
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';

const withSlashes = file => file.replaceAll(path.sep, '/');
const shim = name => withSlashes(path.resolve(`scripts/shims/${name}.js`));
const importing = (names, name) => `import ${names} from ${JSON.stringify(shim(name))};\n`;

/** Where `library` imports `name`, it gets a file of shims/. With no library, everything but the shims does. */
export const replacements = [
	// conf loads these for schemas, migrations and encryption, none of which the game uses. Gains 5 ms.
	{library: 'conf', name: 'ajv/dist/2020.js', by: 'unused'},
	{library: 'conf', name: 'ajv-formats', by: 'unused'},
	{library: 'conf', name: 'semver', by: 'unused'},
	{library: 'conf', name: 'node:crypto', by: 'unused'},
	// These throw as they load: the first for a user with no home, the second in a deleted folder.
	{library: 'conf', name: 'env-paths', by: 'unused'},
	{library: 'ink', name: './ErrorOverview.js', by: 'unused'},
	// It loads node:child_process. Gains 5 ms.
	{library: 'ink', name: 'terminal-size', by: 'unused'},
	// Tables for its formatter, which are built as it loads. Gains 2 ms.
	{library: 'jsonc-parser', name: './string-intern', by: 'unused'},
	// Each of these shims gives its reason. The last two gain 30 and 20 ms.
	{library: 'ink', name: 'signal-exit', by: 'signal-exit'},
	{library: 'ink', name: '@alcalzone/ansi-tokenize', by: 'ansi-tokenize'},
	{name: 'string-width', by: 'string-width'},
];

/** Gains 12 ms. */
const lazySegmenter = {
	from: 'new Intl.Segmenter',
	to: 'new LazySegmenter',
	head: importing('{LazySegmenter}', 'segmenter'),
};

/** In `file`, each `from` becomes `to`, and `head` goes first. */
export const edits = [
	// A chunk cannot await at its top level. Ink would, for its developers' tools, and Yoga for its WebAssembly.
	{file: 'ink/build/reconciler.js', from: 'isDev()', to: 'false'},
	{
		file: 'yoga-layout/dist/src/index.js',
		from: 'await loadYoga()',
		to: 'loadNow(loadYoga, base64)',
		head: `${importing('{loadNow}', 'yoga')}import {base64} from '../binaries/yoga-wasm-base64-esm.js';\n`,
	},
	{
		file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
		from: /(?<=;base64,)([\w+/=]{1000,})(.*)/gs,
		to: "$2\nexport const base64 = '$1';",
	},
	{file: 'slice-ansi/tokenize-ansi.js', ...lazySegmenter},
	{file: '@alcalzone/ansi-tokenize/build/tokenize.js', ...lazySegmenter},
	// meow loads a checker of package.json, which it calls only for whoever reads `pkg` from its result. Gains 19 ms with --help.
	{file: 'meow/build/dependencies.js', from: 'normalizeExports = requireNormalize()', to: 'normalizeExports'},
];

const anyOf = texts => texts.map(text => text.replace(/[$.]/g, '\\$&').replaceAll('/', '[\\\\/]')).join('|');

export function patching({replacements, edits}) {
	const setup = bundler => {
		const unmatched = new Set([...replacements, ...edits]);

		const names = new RegExp(`^(${anyOf(replacements.map(({name}) => name))})$`);
		bundler.onResolve({filter: names}, ({path: imported, importer, kind}) => {
			const from = withSlashes(importer);
			if (kind === 'entry-point' || from.includes('/scripts/shims/')) return;
			const isMeant = ({name, library}) =>
				name === imported && (!library || from.includes(`/node_modules/${library}/`));
			const replacement = replacements.find(isMeant);
			unmatched.delete(replacement);
			return replacement && {path: path.resolve(shim(replacement.by))};
		});

		const files = new RegExp(`node_modules.(${anyOf(edits.map(({file}) => file))})$`);
		bundler.onLoad({filter: files}, ({path: file}) => {
			const edit = edits.find(each => withSlashes(file).endsWith(`/${each.file}`));
			const text = readFileSync(file, 'utf8');
			const edited = text.replaceAll(edit.from, edit.to);
			if (edited === text) return;
			unmatched.delete(edit);
			return {contents: (edit.head ?? '') + edited};
		});

		bundler.onEnd(() => ({
			errors: [...unmatched].map(({file, from, library = 'any library', name}) => ({
				text: `A patch in scripts/build/patches.js no longer matches: ${from ?? name} is not in ${file ?? library}.`,
			})),
		}));
	};
	return {name: 'patches', setup};
}

/** React is CommonJS, and esbuild would copy its exports, as getters, for each file that imports it. Once gains 13 ms. */
export const reactOnce = {
	name: 'react-once',
	setup(bundler) {
		bundler.onResolve({filter: /^react(\/jsx-runtime)?$/}, ({path: name, kind}) =>
			kind === 'import-statement' ? {path: name, namespace: 'once'} : undefined,
		);
		// A name that this misses is an import with no matching export, which fails the build.
		bundler.onLoad({filter: /./, namespace: 'once'}, ({path: name}) => {
			const names = Object.keys(createRequire(import.meta.url)(name));
			const contents = `const whole = require('${name}'); export default whole; export const {${names}} = whole;`;
			return {contents, resolveDir: process.cwd()};
		});
	},
};
