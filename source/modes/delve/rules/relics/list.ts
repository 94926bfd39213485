import type {Relic} from '../model/pieces.js';
import {exchangeRelics} from './exchange.js';
import {incomeRelics} from './income.js';
import {knowledgeRelics} from './knowledge.js';
import {mapRelics} from './map.js';
import {protectionRelics} from './protection.js';

export const relics: readonly Relic[] = [
	...knowledgeRelics,
	...protectionRelics,
	...incomeRelics,
	...exchangeRelics,
	...mapRelics,
];
