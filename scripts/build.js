// Bundles the game into dist/. docs/performance.md says why each step is there.
import {execFileSync} from 'node:child_process';
import {chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire, isBuiltin} from 'node:module';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const {version} = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {bundle: true, platform: 'node', format: 'esm', target: 'node20', logLevel: 'warning', metafile: true};

/** What our dependencies load at start, for features that the game never uses. */
const unused = /^(ajv|ajv-formats|semver|env-paths|terminal-size|patch-console|\.\/(ErrorOverview|devtools)\.js)(\/|$)/;
/** Modules with a quicker front in shims/, which falls back on the real one. */
const shimmed = /^(string-width|@alcalzone\/ansi-tokenize|node:crypto)$/;

const trimDependencies = {
	name: 'trim-dependencies',
	setup(bundler) {
		bundler.onResolve({filter: unused}, () => ({path: path.resolve('scripts/shims/unused.js')}));
		bundler.onResolve({filter: shimmed}, ({path: name, importer, namespace}) => {
			const shim = path.resolve('scripts/shims', `${name.split(/[:/]/).at(-1)}.js`);
			return importer === shim || namespace === 'builtin' ? undefined : {path: shim};
		});
		// The bundle runs as the body of a function, where there can be no import statement.
		bundler.onResolve({filter: /^[a-z]/}, ({path: name, namespace}) => {
			if (isBuiltin(name))
				return namespace === 'builtin' ? {path: name, external: true} : {path: name, namespace: 'builtin'};
		});
		bundler.onLoad({filter: /./, namespace: 'builtin'}, ({path: name}) => ({
			contents: `module.exports = require('${name}');`,
		}));
	},
};

function licences(inputs) {
	const folders = new Set(inputs.flatMap(input => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
	return [...folders].sort().map(folder => {
		const {name, license} = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
		const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
		return `## ${name} (${license})\n\n${file ? readFileSync(path.join(folder, file), 'utf8').trim() : ''}\n`;
	});
}

rmSync('dist', {recursive: true, force: true});
const game = await build({
	...shared,
	entryPoints: ['source/cli.tsx'],
	outfile: 'dist/game.js',
	minify: true,
	legalComments: 'none',
	plugins: [trimDependencies],
	inject: ['scripts/shims/segmenter.js', 'scripts/shims/web-assembly.js'],
	banner: {js: '(async function (require, importMeta) {"use strict";'},
	footer: {js: '})'},
	define: {
		packageVersion: JSON.stringify(version),
		'process.env.NODE_ENV': '"production"',
		'import.meta': 'importMeta',
		// Yoga would read its inlined WebAssembly through fetch, which loads all of undici.
		fetch: 'undefined',
	},
});
await build({...shared, entryPoints: ['source/engine.ts'], outfile: 'dist/engine/engine.js'});
await build({...shared, entryPoints: ['source/state/jobs/worker.ts'], outfile: 'dist/worker.js', format: 'cjs'});
writeFileSync('dist/licenses.md', licences(Object.keys(game.metafile.inputs)).join('\n'));
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
writeFileSync('dist/engine/package.json', '{"type": "module"}\n');
copyFileSync('scripts/launcher.cjs', 'dist/cli.js');
chmodSync('dist/cli.js', 0o755);

const compiler = path.join(path.dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [compiler, '--project', 'scripts/tsconfig.types.json'], {stdio: 'inherit'});
try {
	execFileSync(process.execPath, ['scripts/code-cache.js'], {stdio: ['ignore', 'ignore', 'inherit'], timeout: 60_000});
} catch {
	rmSync('dist/game.cache', {force: true});
	console.warn('No code cache could be made. The game works without one, but starts more slowly.');
}
