import {orderFor} from '../../source/room/grades.js';

/** A grade's order, at one size if that is given, and with so many steps, or twice as many to need its rules. */
export function orderOf({rules, grade, size, steps, ...more}) {
	const order = orderFor(rules, grade);
	return {
		...order,
		...(size && {sizes: [size], eased: {}}),
		...(steps !== undefined && {steps, mostSteps: 2 * steps}),
		...more,
	};
}
