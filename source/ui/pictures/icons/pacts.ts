import {type Art, drawing} from '../art.js';

export const pactIcons: Readonly<Record<string, Art>> = {
	mist: drawing(`
		..wws...
		.wwwssw.
		wwwsssss
		.sssSSS.
		........
		sss.SSSS
		........
		.SSSS.ss
	`),
	babel: drawing(`
		...yY...
		...fF...
		..ffFF..
		..fkkF..
		.fffFFF.
		.fkfFkF.
		ffffFFFF
		fkfkkFkF
	`),
	toil: drawing(`
		.wsssS..
		...FsSS.
		...Fn.sS
		..Fn...S
		..Fn...S
		.Fn.....
		.Fn.....
		Fn......
	`),
	thorns: drawing(`
		...rrr..
		..rRrRr.
		...rrR..
		.w.gG...
		..ggG.w.
		...gGg..
		.wggG...
		...gG...
	`),
	ordeal: drawing(`
		...o....
		..oo..o.
		..oyo.o.
		.ooyooo.
		ooyyyoor
		oyywyyor
		roywwyor
		.rowwor.
	`),
	dusk: drawing(`
		..yyy...
		.yyY...w
		ywY.....
		yyY..w..
		yyY.....
		yyyY...Y
		.yyyYYY.
		..yYYY..
	`),
	famine: drawing(`
		..ww....
		..www...
		....www.
		.....ww.
		FFFFFFFn
		FNNNNNNn
		.FFnnnn.
		..nnnN..
	`),
	pride: drawing(`
		..gggg..
		.gGccGg.
		.gcBBcg.
		.gcBBcg.
		.GgyygG.
		..GggG..
		...gG...
		...w....
	`),
	thrift: drawing(`
		..y..y..
		...yY...
		.pppppP.
		yyyyYYYY
		ppppppPP
		pwppppPP
		ppppPPPP
		.PPPPPP.
	`),
	stillness: drawing(`
		FFFFFFFn
		.cyyyyC.
		..cyyC..
		...yC...
		...cC...
		..cy.C..
		.cyyyyC.
		FFFFFFFn
	`),
	iron: drawing(`
		....ss..
		...s..S.
		....sS..
		..SsS...
		.SsSSS..
		SswSSTT.
		SSSSTTT.
		.STTTT..
	`),
	debt: drawing(`
		...yY...
		yyyyYYYY
		W..yY..W
		W..yY.yY
		W..yY...
		rrRyY...
		...yY...
		.yyyYYY.
	`),
};
