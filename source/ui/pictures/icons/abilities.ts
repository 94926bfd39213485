import {type Art, drawing} from '../art.js';

export const abilityIcons: Readonly<Record<string, Art>> = {
	probe: drawing(`
		..sss...
		.swccS..
		swcccCS.
		sccccCS.
		.sccCS..
		..SSSFn.
		......Fn
		.......n
	`),
	flare: drawing(`
		y..o...y
		..oyo...
		.oywyo..
		..oyo.y.
		y..rr...
		....rR..
		.....rR.
		......rR
	`),
	pick: drawing(`
		.....w.w
		.....wsw
		....ws..
		...ws...
		..ws....
		.yY.....
		y.Y.....
		YY......
	`),
	tally: drawing(`
		........
		w.w.w.wr
		w.w.wrr.
		w.wrr.w.
		wrr.w.w.
		r.w.w.w.
		W.W.W.W.
		........
	`),
	focus: drawing(`
		..cccc..
		.c....c.
		c..ww..c
		c.wyyw.c
		c.wyyw.c
		c..ww..c
		.c....c.
		..cccc..
	`),
	hex: drawing(`
		.p.....p
		...pp...
		.ppPPpp.
		pPwggwPp
		pPwgkwPp
		.ppPPpp.
		...pp...
		p.....p.
	`),
	insight: drawing(`
		..yyyy..
		.ywwyyy.
		.ywyyyY.
		.yyooyY.
		..yoyY..
		...sS...
		..ssSS..
		...SS...
	`),
	sweep: drawing(`
		.....F..
		c....F..
		.cc..F..
		....rrr.
		cc.yyyyY
		...yYyYY
		.cyyYyYY
		..yYyY.Y
	`),
	dowse: drawing(`
		...bb...
		...cb...
		..bccb..
		bcccwccb
		bccwcccb
		..bccb..
		...bc...
		...bb...
	`),
	foresight: drawing(`
		..pppp..
		.pwwppP.
		pwpppppP
		ppppcppP
		.pppppP.
		..pPPP..
		..yyYY..
		.yyyYYY.
	`),
	ward: drawing(`
		yyyyyyyY
		ybbwbbBY
		ywwwwwWY
		ybbwbBBY
		ybbwbBBY
		.ybwBBY.
		..ybBY..
		...yY...
	`),
	lantern: drawing(`
		...YY...
		..Y..Y..
		.YyyyyY.
		.YoyyoY.
		.YywwyY.
		.YywwyY.
		.YoyyoY.
		YYYYYYYY
	`),
};
