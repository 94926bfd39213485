import {beforeEach} from 'vitest';
import {without} from './support/pseudo-terminals.js';

beforeEach(({skip}) => {
	without.giveUp = skip;
});
