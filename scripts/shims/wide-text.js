'use lazy';

export {default as realStringWidth} from 'string-width';
