import { isUnavailable } from '../db/unavailable.js';
import { AppError } from '../model/errors.js';
import type { Context } from './context.js';

/** What a caller may be told about a failure. The cause of an unexpected one goes to the log alone. */
export function toAppError({ log }: Context, error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (isUnavailable(error)) {
    log.warn({ cause: String(error) }, 'database unavailable');
    return new AppError('unavailable', 'The database is not answering. Try again shortly.', { retryAfter: 1 });
  }
  log.error({ err: error }, 'request failed');
  return new AppError('internal', 'Something went wrong on our side.');
}
