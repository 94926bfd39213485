// Bundles the game into dist/. docs/performance.md says why each step is there.
import {execFileSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {lazyImports} from './build/lazy-imports.js';
import {packsOf} from './build/packs.js';
import {trimDependencies} from './build/trim-dependencies.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const {version} = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {bundle: true, platform: 'node', format: 'esm', target: 'node20', logLevel: 'warning'};
const programs = {cli: 'source/cli.tsx', worker: 'source/app/jobs/worker.ts'};

function licences(inputs) {
	const folders = new Set(inputs.flatMap(input => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
	return [...folders].sort().map(folder => {
		const {name, license} = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
		const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
		return `## ${name} (${license})\n\n${file ? readFileSync(path.join(folder, file), 'utf8').trim() : ''}\n`;
	});
}

const lazy = lazyImports(['source', 'scripts/shims']);
const game = await build({
	...shared,
	entryPoints: [...Object.values(programs), ...lazy.entries],
	outdir: 'dist',
	entryNames: '[name]-[hash]',
	splitting: true,
	write: false,
	metafile: true,
	minifyIdentifiers: !process.argv.includes('--readable'),
	minifySyntax: true,
	minifyWhitespace: true,
	legalComments: 'none',
	// Its main file is UMD, whose requires no bundler can follow.
	alias: {'jsonc-parser': 'jsonc-parser/lib/esm/main.js'},
	plugins: [lazy.plugin, trimDependencies],
	define: {
		packageVersion: JSON.stringify(version),
		'process.env.NODE_ENV': '"production"',
		'import.meta': 'importMeta',
	},
});
const {packs, placeOf} = packsOf(game, {...programs, play: 'source/commands/play.tsx'});

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist/packs', {recursive: true});
for (const [name, text] of packs) writeFileSync(`dist/packs/${name}.js`, text);
const loader = readFileSync('scripts/build/loader.cjs', 'utf8');
for (const [name, entry] of Object.entries(programs)) {
	// A thread's failure goes to the program that started it.
	const guard = name === 'cli' ? "process.on('uncaughtException', fail);" : '';
	writeFileSync(`dist/${name}.js`, `${loader}${guard}\nexports.started = chunkAt(${placeOf(entry)});\n`, {mode: 0o755});
}
await build({...shared, entryPoints: ['source/engine.ts'], outfile: 'dist/engine/engine.js'});
writeFileSync('dist/licenses.md', licences(Object.keys(game.metafile.inputs)).join('\n'));
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
writeFileSync('dist/engine/package.json', '{"type": "module"}\n');

try {
	for (const play of ['expert', 'dungeon']) {
		const options = {stdio: ['ignore', 'ignore', 'inherit'], timeout: 60_000};
		execFileSync(process.execPath, ['scripts/build/warm-up.js', play], options);
	}
} catch {
	console.warn('No code cache could be made. The game works without one, but starts more slowly.');
}
