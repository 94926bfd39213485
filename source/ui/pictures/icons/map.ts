import {type Art, drawing} from '../art.js';

export const mapIcons: Readonly<Record<string, Art>> = {
	compass: drawing(`
		..yyyy..
		.ywwwrY.
		ywwwrrwY
		ywwrrwwY
		ywwbbwwY
		ywbbwwwY
		.YbwwwY.
		..YYYY..
	`),
	lamp: drawing(`
		o.......
		yo...y..
		w...yyY.
		yY.yyYYy
		.yywyY.y
		..yyYYy.
		....Y...
		...YYY..
	`),
	atlas: drawing(`
		..bbgg.y
		.bggbbBy
		.bgggbGy
		.bbgbBGy
		..bBBByY
		...yyyY.
		....n...
		..nnnnN.
	`),
	spyglass: drawing(`
		.....yc.
		....nywc
		...nFnyY
		..ynnnN.
		..yYnN..
		.yYYY...
		yY......
		Y.......
	`),
	tinderbox: drawing(`
		...o....
		..oyo.o.
		..oywo..
		SsssssSS
		sTTTTTTS
		sssyyssS
		sSSSSSSS
		.SSSSSS.
	`),
	'pilgrim-staff': drawing(`
		..FFF...
		.F...n..
		.F...n..
		..n..nr.
		.....n.o
		.....noy
		.....noo
		.....N..
	`),
	quill: drawing(`
		.....www
		....wwwW
		...wwsW.
		...wsW..
		..wsW...
		..s.....
		.BbB....
		BbBBB...
	`),
};
