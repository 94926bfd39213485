import {type Art, drawing} from '../art.js';

export const incomeIcons: Readonly<Record<string, Art>> = {
	whetstone: drawing(`
		y...y...
		.y.y....
		wwwwwYnn
		.ssssYnN
		........
		.WWWWWt.
		WttttttT
		TTTTTTTT
	`),
	onyx: drawing(`
		........
		.sssssS.
		swSSSPPS
		sSTTTPPS
		.STTPPS.
		..STPS..
		...SS...
		........
	`),
	ladder: drawing(`
		.F....n.
		.FFFFFn.
		.F....n.
		.FFFFFn.
		.F....n.
		.FFFFFn.
		.F....n.
		.n....N.
	`),
	flint: drawing(`
		...w..y.
		..wsS..o
		..wsS.y.
		.wssSS..
		.wsSsS..
		wssSSTS.
		sSsSTTS.
		.SSTTT..
	`),
	stilts: drawing(`
		.F....F.
		.F....F.
		.F....F.
		.F....F.
		.Frr..F.
		.Fn.rrF.
		.F...nF.
		.n....n.
	`),
	trowel: drawing(`
		......Fn
		.....FnN
		..ws.nN.
		.wssS...
		.wsSsS..
		wsSssS..
		wSsSS...
		sSS.....
	`),
	sounder: drawing(`
		.c.ss.c.
		c..ws..c
		c.w..s.c
		..w..s..
		..w..s..
		...wS...
		...sS...
		...yY...
	`),
	prism: drawing(`
		...w....
		...wc..r
		..wccoro
		wwwcccyy
		.wccCcgg
		.wcCCCbb
		wcCCCCCp
		cCCCCCC.
	`),
	'war-horn': drawing(`
		.....yyy
		....yNNy
		....wyyY
		....wwW.
		y..ywwW.
		YwwwyW..
		.WWWY...
		........
	`),
	snare: drawing(`
		nFFFn...
		N..F....
		N.FnF...
		NF...F..
		NF...F..
		N.FFF...
		Ng....g.
		GGgGGgGG
	`),
	'last-match': drawing(`
		.....o..
		....oyo.
		....ywo.
		....rR..
		...fF...
		..fF....
		.fF.....
		fF......
	`),
	lodestone: drawing(`
		c..ss..c
		..swsS..
		.sssSSr.
		bssSSrrr
		bbsSSTrR
		.BSSTTR.
		..STTT..
		c......c
	`),
	strongbox: drawing(`
		.ssssss.
		sSSSSSSS
		sSSyySTS
		ssyNNysS
		sSSyySTS
		sSSYYSTS
		STTTTTTS
		.S....S.
	`),
	'trophy-belt': drawing(`
		..yyyy..
		nnyNNynn
		nnyNyynn
		..yyyy..
		w.w..w.w
		w.w..w.w
		W.ww.W.W
		...W....
	`),
	laurel: drawing(`
		..g..g..
		.gG..Gg.
		gG....Gg
		.g....g.
		gG....Gg
		.gG..Gg.
		..gyyg..
		..r..r..
	`),
	broom: drawing(`
		.......F
		......Fn
		.....Fn.
		..yrFn..
		.yyyr...
		yyYyyr..
		yYyYy...
		.yYy....
	`),
};
