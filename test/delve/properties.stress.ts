import {it} from 'vitest';
import {checkPromises} from './promises.js';

it.each(Array.from({length: 100}, (_, index) => `sloppy ${index}`))('the run "%s" keeps every promise', seed =>
	checkPromises(seed, 250),
);
