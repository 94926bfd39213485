// Runs a TypeScript file on any supported Node, by bundling it first.
import {mkdirSync, rmSync} from 'node:fs';
import path from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {build} from 'esbuild';

const [entry] = process.argv.splice(2, 1);
// Inside node_modules, so that the bundle finds the packages that it leaves out.
const folder = fileURLToPath(new URL('../node_modules/.cache/minedelve', import.meta.url));
const outfile = path.join(folder, `${process.pid}.mjs`);
mkdirSync(folder, {recursive: true});
process.on('exit', () => rmSync(outfile, {force: true}));
await build({entryPoints: [entry], outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external'});
await import(pathToFileURL(outfile));
