import type {ByteReader} from './byte-reader.js';

/** EVF and RMV number their modes alike. In 11 to 16 a chord or a flag sets off others, so the clicks would not replay. */
export function checkMode(reader: ByteReader, mode: number, offset: number): void {
	if (mode >= 11 && mode <= 16)
		throw reader.fault('was played with recursive chords or flags, a rule that Minedelve lacks', offset);
}
