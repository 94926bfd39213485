// Packs the game, installs it outside the checkout in each way that the readme offers, and plays from each.
// With --git it also installs the last commit by its URL, which fetches the build tools twice.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), 'minedelve-package-'));
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));

// `npm run` names the checkout in these, and an install must not find its way back there.
const outside = Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)/.test(name));
const quiet = {npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false'};
const env = {...Object.fromEntries(outside), ...quiet, npm_config_cache: path.join(scratch, 'cache')};

const needed = [
	'dist/cli.js',
	'dist/worker.js',
	'dist/old-replays.cjs',
	'dist/licenses.md',
	'dist/engine/engine.js',
	'changelog.md',
	'license',
	'readme.md',
];
const allowed = /^(dist\/(engine\/)?)?package\.json$|^dist\/packs\/[\w+-]+\.js(\.cache)?$|^dist\/engine\/.*\.d\.ts$/;

const consumer = `import {type Game, newGame, playMove, presets} from 'minedelve/engine';
const game: Game = playMove(newGame({...presets.beginner, noGuess: true}, 'seed'), {type: 'dig', cell: 40}).game;
// @ts-expect-error The types are real ones.
game.status satisfies number;
if (game.status !== 'playing') throw new Error(game.status);
`;

function run(cwd, command, ...args) {
	execFileSync(command, args, {cwd, env, stdio: ['ignore', 'inherit', 'inherit']});
}

function project(name) {
	const folder = path.join(scratch, name);
	mkdirSync(folder);
	writeFileSync(path.join(folder, 'package.json'), '{"type": "module"}');
	return folder;
}

/** Wins a board of one mine in a pseudo-terminal, quits, and finds the win in the records. */
async function play(way, home, command, ...args) {
	writeFileSync(path.join(home, 'board.txt'), '*..\n...\n...\n');
	const screen = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
	const text = () =>
		Array.from({length: 24}, (_, y) => screen.buffer.active.getLine(y)?.translateToString()).join('\n');
	const game = pty.spawn(command, [...args, 'board.txt'], {cwd: home, env: {...env, XDG_CONFIG_HOME: home}});
	const steps = [
		['Mines 1', 'DC3\r'],
		['You win', '\u0003'],
	];
	const answer = () => steps[0] && text().includes(steps[0][0]) && game.write(steps.shift()[1]);
	game.onData(data => screen.write(data, answer));
	const timer = setTimeout(() => game.kill('SIGKILL'), 300_000);
	const {exitCode} = await new Promise(resolve => game.onExit(resolve));
	clearTimeout(timer);
	assert.deepEqual({exitCode, steps}, {exitCode: 0, steps: []}, `${way} did not play:\n${text()}`);
	const {classic} = JSON.parse(readFileSync(path.join(home, 'minedelve', 'records.json'), 'utf8'));
	assert.equal(classic.practice.won, 1);
	console.log(`Node ${process.version}, ${way}: a game was won.`);
}

async function checkInstall(way, ...source) {
	const home = project(way.replace(/\W/g, ''));
	run(home, 'npm', 'install', '--loglevel=error', ...source);
	const modules = path.join(home, 'node_modules');
	const packages = readdirSync(modules).filter(name => !name.startsWith('.'));
	assert.deepEqual(packages, ['minedelve'], 'The package must install nothing else.');
	const root = path.join(modules, 'minedelve');
	const files = readdirSync(root, {recursive: true}).filter(name => statSync(path.join(root, name)).isFile());
	assert.deepEqual(files.filter(name => !allowed.test(name)).sort(), needed.toSorted());
	await play(way, home, path.join(modules, '.bin', 'minedelve'));

	writeFileSync(path.join(home, 'consumer.ts'), consumer);
	const compiler = path.join(checkout, 'node_modules', '.bin', 'tsc');
	run(home, compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.ts');
	run(home, process.execPath, 'consumer.js');
	console.log(`Node ${process.version}, ${way}: minedelve/engine runs and type-checks.`);
}

const packed = project('packed');
run(checkout, 'npm', 'pack', '--loglevel=error', '--pack-destination', packed);
const tarball = path.join(
	packed,
	readdirSync(packed).find(name => name.endsWith('.tgz')),
);

await checkInstall('npm install TARBALL', tarball);
await play('npx TARBALL', project('npx'), 'npx', '--yes', `file:${tarball}`);
const prefix = project('global');
run(prefix, 'npm', 'install', '--loglevel=error', '--global', '--prefix', prefix, tarball);
await play('npm install -g TARBALL', prefix, path.join(prefix, 'bin', 'minedelve'));

if (process.argv.includes('--git')) {
	const url = `git+${pathToFileURL(path.resolve(checkout))}`;
	await checkInstall('npm install GIT-URL', '--allow-git=all', url);
	await play('npx GIT-URL', project('npx-git'), 'npx', '--yes', '--allow-git=all', url);
}
