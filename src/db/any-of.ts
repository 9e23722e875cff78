import { type RawBuilder, sql } from 'kysely';

/** `where(column, '=', anyOf(values))` sends one array parameter, and unlike `in` it accepts an empty list. */
export function anyOf<Value extends string | number>(values: Iterable<Value>): RawBuilder<Value> {
  return sql<Value>`any(${[...values]})`;
}
