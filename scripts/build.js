// Bundles the game into dist/. docs/architecture.md says why each step is there.
import {copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {licencesOf} from './build/licences.js';
import {packsOf} from './build/packs.js';
import {edits, patching, reactOnce, replacements} from './build/patches.js';
import {tuning} from './build/tuning.js';
import {warmUp} from './build/warm-up.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const {version} = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {bundle: true, platform: 'node', format: 'esm', target: 'node20', metafile: true, logLevel: 'warning'};
const programs = {cli: 'source/cli.tsx', worker: 'source/worker.ts'};
/** What a launch loads, in order. Each is a pack. */
const stages = {cli: programs.cli, command: 'source/commands/choose-command.ts'};
/** What only some launches load. */
const parts = {
	game: 'source/modes/classic/mode.ts',
	room: 'source/modes/rooms/mode.ts',
	screen: 'source/commands/play.tsx',
	play: 'source/ui/screens/play.tsx',
};

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist/packs', {recursive: true});

const game = await build({
	...shared,
	// shims/string-width.js loads the real one only for text that needs it.
	entryPoints: {...programs, 'string-width-real': 'string-width'},
	external: ['./string-width-real.js'],
	outdir: 'dist/packs',
	splitting: true,
	write: false,
	// Chunks load synchronously.
	supported: {'top-level-await': false},
	minifyIdentifiers: !process.argv.includes('--readable'),
	minifySyntax: true,
	minifyWhitespace: true,
	legalComments: 'none',
	// Its main file is UMD, whose requires no bundler can follow.
	alias: {'jsonc-parser': 'jsonc-parser/lib/esm/main.js'},
	plugins: [patching({replacements, edits}), reactOnce],
	define: {
		packageVersion: JSON.stringify(version),
		'process.env.NODE_ENV': '"production"',
		'import.meta': 'importMeta',
	},
});
const packs = packsOf(game, stages, parts);
for (const {name, text} of packs) writeFileSync(`dist/packs/${name}.js`, text);
const packOfChunk = Object.fromEntries(packs.flatMap(({name, chunks}) => chunks.map(chunk => [chunk, name])));
const loader = readFileSync('scripts/build/loader.cjs', 'utf8');
for (const name of Object.keys(programs)) {
	// A thread's failure goes to the program that started it.
	const guard = name === 'cli' ? "process.on('uncaughtException', fail);" : '';
	const start = `const {packOfChunk, tuning} = ${JSON.stringify({packOfChunk, tuning})};\n${guard}load('./${name}.js');\n`;
	writeFileSync(`dist/${name}.js`, loader + start, {mode: 0o755});
}
copyFileSync('generated/old-replays.cjs', 'dist/old-replays.cjs');
writeFileSync('dist/package.json', '{"type": "commonjs", "imports": {"#old-replays": "./old-replays.cjs"}}\n');

const engine = await build({...shared, entryPoints: ['source/engine.ts'], outfile: 'dist/engine/engine.js'});
writeFileSync('dist/engine/package.json', '{"type": "module"}\n');

writeFileSync('dist/licenses.md', licencesOf(Object.keys({...game.metafile.inputs, ...engine.metafile.inputs})));
warmUp();
