/** Schemas with a limit on their size. */
import * as v from "valibot";

// Python counts code points, and one of those can be two UTF-16 units.
export const text = (limit: number) => v.pipe(v.string(), v.maxLength(2 * limit));
export const between = (low: number, high: number) =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
export const whole = (low: number, high: number) => v.pipe(between(low, high), v.integer());
export const list = <Item extends v.GenericSchema>(item: Item, limit: number) =>
  v.pipe(v.array(item), v.maxLength(limit));
