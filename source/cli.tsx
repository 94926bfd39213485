import {parseArguments} from './cli/arguments.js';
import {printLine} from './cli/output.js';
import {asciiText} from './terminal/glyphs.js';
import {InputError} from './text/input-error.js';

/** Set by the build, from package.json. */
declare const packageVersion: string;

async function main(): Promise<void> {
	try {
		const parsed = await parseArguments(process.argv.slice(2));
		if (parsed.flags.help || parsed.words[0] === 'help') printLine(await (await import('./commands/usage.js')).usage());
		else if (parsed.flags.version) printLine(packageVersion);
		else await (await import('./commands/choose-command.js')).runCommand(parsed);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		console.error(process.argv.includes('--ascii') ? asciiText(error.message) : error.message);
		process.exitCode = 2;
	}
}

// The build makes CommonJS, which cannot await at the top level.
void main();
