import type { Response as UndiciResponse } from 'undici';
import { formatMebibytes, INPUT_LIMITS } from '../model/input-limits.js';

/** Room for the largest record, however its JSON is spaced. */
export const MAX_RESPONSE_BYTES = 2 * INPUT_LIMITS.recordBytes;

export class ResponseTooLargeError extends Error {
  override readonly name = 'ResponseTooLargeError';
}

/** The same response with another body. */
export function withBody(response: Response | UndiciResponse, body: ReadableStream | null): Response {
  const copy = new Response(body, { status: response.status, headers: [...response.headers] });
  return Object.defineProperty(copy, 'url', { value: response.url });
}

/** Fails the body past a size, counted after decompression. */
export function capResponse(response: UndiciResponse, maxBytes: number): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      bytes += chunk.byteLength;
      if (bytes > maxBytes) {
        throw new ResponseTooLargeError(`A response passed the limit of ${formatMebibytes(maxBytes)}.`);
      }
      controller.enqueue(chunk);
    },
  });
  return withBody(response, response.body?.pipeThrough(counter) ?? null);
}
