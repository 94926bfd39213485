import {type Art, drawing, mirrored} from './art.js';

/** Each is 24 pixels by 18. */
export const endings: Readonly<Record<string, Art>> = {
	tombstone: {
		carving: {row: 3, paint: 't'},
		...drawing(`
		.........WWWWWW.........
		......WWWtTTTTtttT......
		....WWtttTwwwwTtttTT....
		...WttttTwkwwkwTtTttT...
		...WttttTwwwwwwTtTttT...
		..WttttttTwkkwTtttTttT..
		..WttttttttttttttttttT..
		..WttttttttttttttttttT..
		..WttttttttttttttttttT..
		..WttttttttttttttttttT..
		..WttttttttttttttttttT..
		..WttttttttttttttttttT..
		..WgttttttttttttttttTT..
		y.WGgtttttttttttttttTT..
		o.GGgttttttttttTtttTTT.r
		w.GgGGttTtttttTttttTgT.G
		wTTGGTTTTTTTTTTTTTTTGTTG
		GGgGGNGGgGNNNNGGgGGNGgGG
	`),
	},
	triumph: mirrored(`
		....Y.......
		.w...Y......
		wyw...Y.....
		.w.....Y....
		........Y...
		..O......YYy
		...O....Yyyy
		.......Yyywy
		.....Yyyyrrw
		OOo..Yyyrrrw
		....YyyrrRrr
		....YyyRRRrr
		.....YyyRRrr
		...O.YyyyRRr
		..O...YYyyyR
		.....w..YYyy
		....wyw...YY
		.....w.....y
	`),
	crown: mirrored(`
		.....O.....w
		.w....O...wy
		wyw........y
		.w....c...yy
		......y...yy
		..r...y..Yyy
		..y..Yyy.Yyy
		..yy.Yyy.yyw
		..YyyyyyYyyy
		O.Yyyyyyyyrr
		..Yyybyyyrwr
		..Yybcbyyrrr
		...YyByyyyRR
		...Yyyyyyyyy
		...OYYYYYYYY
		..wwkwwwkwww
		..WwwwkwwwwW
		...WWWWWWWWW
	`),
};
