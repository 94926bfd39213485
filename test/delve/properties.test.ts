import {it} from 'vitest';
import {checkPromises} from './promises.js';

// properties.stress.ts plays a hundred of these, each five times as long.
it('a sloppy run keeps every promise', () => checkPromises('sloppy 0', 50));
