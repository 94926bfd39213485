// Adds the library's type declarations to a build. Playing needs none, and the compiler has no binary for some phones.
import {execFileSync} from 'node:child_process';
import {copyFileSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const project = fileURLToPath(new URL('tsconfig.types.json', import.meta.url));
const folder = fileURLToPath(new URL('../dist/engine', import.meta.url));
const {resolve} = createRequire(import.meta.url);

/** valibot is bundled, so a user of the library does not have it. Declarations that name it get a copy of its own. */
function includeValibot() {
	for (const name of readdirSync(folder, {recursive: true}).filter(each => each.endsWith('.d.ts'))) {
		const file = path.join(folder, name);
		const copy = `./${'../'.repeat(name.split(path.sep).length - 1)}valibot.js`;
		writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<=from ['"]|import\(['"])valibot(?=['"])/g, copy));
	}
	copyFileSync(path.join(resolve('valibot'), '../index.d.mts'), path.join(folder, 'valibot.d.ts'));
}

try {
	const compiler = path.join(resolve('typescript/package.json'), '../bin/tsc');
	execFileSync(process.execPath, [compiler, '--project', project], {stdio: 'inherit'});
	includeValibot();
} catch (error) {
	// An install goes on without them, but a tarball must not be made.
	if (!process.argv.includes('--if-possible') || /^(pack|publish)$/.test(process.env.npm_command)) throw error;
	console.warn('No type declarations could be made. The game and the library work without them.');
}
