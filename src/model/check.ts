import type { z } from 'zod';
import { AppError } from './errors.js';

/** Parses a caller's input, or refuses it and names the fields at fault. */
export function check<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`);
  throw new AppError('invalid-request', causes.join('; '));
}
