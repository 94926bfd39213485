import {type Art, drawing} from '../art.js';

export const relicIcons: Readonly<Record<string, Art>> = {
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
	'blood-lamp': drawing(`
		...SS...
		..S..S..
		.SssssS.
		.SRrrRS.
		.SrwrrS.
		.SrrrrS.
		.SRrrRS.
		SssrssSS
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
	anchor: drawing(`
		...ss...
		...sS...
		.wsssSS.
		...sS...
		w..sS..s
		ws.sS.sS
		.wsssSS.
		...sS...
	`),
	leech: drawing(`
		...GggG.
		..GgrrgG
		..GgwrgG
		.GggGGG.
		.GgG..r.
		.GggG...
		..GggGG.
		...GGggG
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
	thread: drawing(`
		FFFFFn..
		.rrrR...
		.RRrr...
		.rrRRr..
		.RrrR.r.
		.rRRr.r.
		FFFFFn.r
		......r.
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
	chalice: drawing(`
		yrrrrrrY
		ywyyyyYY
		.yyrryY.
		..yyYY..
		...yY...
		...yY...
		..yyYY..
		.yyyYYY.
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
	'chain-mail': drawing(`
		.ss..ss.
		sSsSSsSs
		SsSsSsSS
		s.sSsS.S
		..SsSs..
		..nyyn..
		.sSsSsS.
		.SsSsSS.
	`),
	alembic: drawing(`
		..cccc..
		.cwCCCcc
		..cC...c
		..cC...g
		.cwggC..
		cgggggC.
		cggGGGC.
		.CoyoC..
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
	dynamo: drawing(`
		..yy.c..
		...yy.c.
		.SsssS..
		SoOoOoS.
		SoOoOoSs
		SoOoOoS.
		.SsssS..
		TTTTTTT.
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
	magnet: drawing(`
		..rrrr..
		.rrrrrR.
		rrR..rrR
		rR....rR
		rR....rR
		ws....ws
		ws....ws
		.y.yy.y.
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
	ember: drawing(`
		..o...y.
		....o...
		.y......
		..RooR..
		.RoyyoR.
		TRoywoRT
		TTRooRTT
		.TTTTTT.
	`),
	ransom: drawing(`
		.....y.n
		.rr..ry.
		rwrrrsry
		rrrrsrrR
		.rrRrrR.
		..srrR..
		.s.rR..r
		w......R
	`),
	'silver-tongue': drawing(`
		.rr..rr.
		rrrrrrrr
		RwwwwwwR
		.RksskR.
		..rwsR..
		..wsSs..
		..wsSs..
		...sS...
	`),
	salt: drawing(`
		..ssss..
		.sksksS.
		.SSSSSS.
		.cwwwwC.
		.cwwwwC.
		cwwwwwWC
		cwwwwWWC
		.CCCCCC.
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
};
