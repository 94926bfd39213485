// Adds the library's type declarations to a build. Playing needs none, and the compiler has no binary for some phones.
import {execFileSync} from 'node:child_process';
import {createRequire} from 'node:module';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const project = fileURLToPath(new URL('tsconfig.types.json', import.meta.url));
try {
	const compiler = path.join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
	execFileSync(process.execPath, [compiler, '--project', project], {stdio: 'inherit'});
} catch (error) {
	// An install goes on without them, but a tarball must not be made.
	if (!process.argv.includes('--if-possible') || /^(pack|publish)$/.test(process.env.npm_command)) throw error;
	console.warn('No type declarations could be made. The game and the library work without them.');
}
