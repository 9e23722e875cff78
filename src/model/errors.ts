export const ERROR_STATUS = {
  'invalid-request': 400,
  'invalid-key': 401,
  'licence-required': 403,
  'licence-suspended': 403,
  'licence-expired': 403,
  forbidden: 403,
  'not-found': 404,
  'unknown-server': 404,
  'unknown-tool': 404,
  'method-not-allowed': 405,
  'ambiguous-name': 409,
  'too-large': 413,
  'rate-limited': 429,
  'quota-exceeded': 429,
  internal: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** A failure that a caller can act on. Each transport maps it once; `details` joins the error's body. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
