import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { type GraphQLError, type GraphQLFormattedError, Kind } from 'graphql';
import { AppError, type ErrorCode } from '../../model/errors.js';
import type { Context } from '../../service/context.js';
import { toAppError } from '../../service/errors.js';

/** These refuse the whole answer. A failure is not billed, so no data may go out beside it. */
const FATAL: readonly ErrorCode[] = ['rate-limited', 'unavailable', 'internal'];

export function errorBody({ code, message, details }: AppError): GraphQLFormattedError {
  return { message, extensions: { code, ...details } };
}

/** Gives every error one of REST's codes, and masks those that are our own fault. */
export function formatError(
  context: Context,
  formatted: GraphQLFormattedError,
  error: unknown,
  requestId: string | undefined,
): GraphQLFormattedError {
  const known = isCallersMistake(formatted, error)
    ? new AppError('invalid-request', formatted.message)
    : toAppError(context, unwrapResolverError(error), requestId);
  return { ...formatted, ...errorBody(known) };
}

function isCallersMistake({ extensions }: GraphQLFormattedError, error: unknown): boolean {
  if (extensions?.code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR) return true;
  // Apollo gives no code to a mutation, which the schema lacks, or to a null variable that only execution finds.
  const kind = (error as Partial<GraphQLError>).nodes?.[0]?.kind;
  return kind === Kind.OPERATION_DEFINITION || kind === Kind.VARIABLE;
}

export function findFatalError(errors: readonly GraphQLFormattedError[]): AppError | undefined {
  for (const { message, extensions: { code, ...details } = {} } of errors) {
    const fatal = FATAL.find((candidate) => candidate === code);
    if (fatal) return new AppError(fatal, message, details);
  }
  return undefined;
}
