// Bundles the rules of release ecdb568, and what it showed, into generated/old-replays.cjs. It needs the git history.
import {execSync} from 'node:child_process';
import {copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

const release = 'ecdb568';
// Inside node_modules, so that the old source finds its libraries.
const old = 'node_modules/.cache/old-replays';

/** Each edit keeps out what no frame holds, or exports what one needs. */
const edits = {
	'views/delve/room-view.ts': [/^\t\t(asides|speech|buttons):.*\n/gm, ''],
	'views/run/room-view.ts': [/^\t\t(tags|asides|speech|buttons):.*\n/gm, ''],
	'views/delve/map.ts': ['function outlookOf', 'export $&'],
	'views/run/map.ts': ['const knownOf', 'export $&'],
};

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
rmSync(old, {recursive: true, force: true});
mkdirSync(old, {recursive: true});
execSync(`git archive ${release} source | tar -x -C ${old}`);
writeFileSync(`${old}/package.json`, '{"sideEffects": false}');
copyFileSync('scripts/old-replays/frames.js', `${old}/frames.js`);
for (const [name, edit] of Object.entries(edits)) {
	const file = `${old}/source/${name}`;
	writeFileSync(file, readFileSync(file, 'utf8').replace(...edit));
}
await build({
	entryPoints: [`${old}/frames.js`],
	outfile: 'generated/old-replays.cjs',
	banner: {js: `// Generated from ${release} by scripts/old-replays/index.js. Do not edit.`},
	bundle: true,
	minify: true,
	platform: 'node',
	target: 'node20',
	logLevel: 'warning',
});
rmSync(old, {recursive: true});
