import {type Art, drawing} from '../art.js';

export const knowledgeIcons: Readonly<Record<string, Art>> = {
	abacus: drawing(`
		FFFFFFFn
		FrrSSSrn
		F......n
		FySSyyyn
		F......n
		FbbbSSbn
		F......n
		nnnnnnnN
	`),
	'plumb-line': drawing(`
		FFFFFFn.
		...w....
		...w....
		...w....
		..yyY...
		.ywyYY..
		..yyY...
		...Y....
	`),
	chalk: drawing(`
		nnnnnnnn
		nGGGGGGn
		nwGwGwGn
		nwGwGwGn
		nGGGGGGw
		nnnnnnww
		.....wwW
		.....WW.
	`),
	candles: drawing(`
		...o....
		o..y....
		y..w..o.
		w..w..y.
		w..w..w.
		yY.y.Yy.
		.YyyyY..
		..YyY...
	`),
	spectacles: drawing(`
		........
		.Y....Y.
		Y......Y
		yyy..yyy
		ywcyywcy
		yccy.ccy
		.yy..yy.
		........
	`),
	'dowsing-rod': drawing(`
		F......n
		Fn....Fn
		.Fn..Fn.
		..FnFn..
		...Fn...
		...Fn...
		.b.Fn.b.
		..bccb..
	`),
	bestiary: drawing(`
		RrrrrrrR
		Rrwrrwrw
		RryyyyrW
		RykyykyW
		RryyyyrW
		RrwrrwrW
		RRRRRRRW
		.wwwwwww
	`),
	'skeleton-key': drawing(`
		.wwwww..
		wkkwkkw.
		wwwkwww.
		.wWwWw..
		...w....
		...ww...
		...w....
		...www..
	`),
};
