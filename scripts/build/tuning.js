// V8's defaults suit a server. These hold from the choice of a command until the game has loaded, or the command has ended.
// Gains are of processor time, over all threads.
import {execFileSync} from 'node:child_process';

const flags = {
	// Optimise only what is very hot: a first deal is over before most of that work is of use. Gains 200 ms on a room.
	'interrupt-budget': 1_000_000,
	// The same, from Node 22 on.
	'invocation-count-for-turbofan': 40_000,
	// The first layout would set V8 optimising Yoga, which wins next to nothing. Gains 12 ms.
	'wasm-tiering-budget': 2_000_000_000,
};

// Defaults differ from Node to Node, and a flag that this one lacks is left out.
const listing = execFileSync(process.execPath, ['--v8-options'], {encoding: 'utf8'});
const known = Object.entries(flags).flatMap(([name, value]) => {
	const usual = new RegExp(`--${name}=\\d+`).exec(listing)?.[0];
	return usual ? [{usual, hurried: `--${name}=${value}`}] : [];
});

/** For loader.cjs. */
export const tuning = {
	v8: /^\d+\.\d+\./.exec(process.versions.v8)[0],
	hurried: known.map(({hurried}) => hurried).join(' '),
	usual: known.map(({usual}) => usual).join(' '),
};
