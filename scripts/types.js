// Adds the library's type declarations to a build. Playing needs none, and the compiler has no binary for some phones.
import {execFileSync} from 'node:child_process';
import {createRequire} from 'node:module';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const compiler = path.join(path.dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
const project = fileURLToPath(new URL('tsconfig.types.json', import.meta.url));
execFileSync(process.execPath, [compiler, '--project', project], {stdio: 'inherit'});
