import { createMcpHandler, type Server, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';

export interface Answer {
  status: number;
  /** JSON, or empty for a notification. */
  body: string;
}

/** Answers one message of revision 2026-07-28. The tools never change, so there is nothing to subscribe to. */
export async function exchangeModern(server: Server, request: Request, parsedBody: unknown): Promise<Answer> {
  const handler = createMcpHandler(() => server, { legacy: 'reject', maxSubscriptions: 0 });
  try {
    return await answerOf(await handler.fetch(request, { parsedBody }));
  } finally {
    await handler.close();
  }
}

/** Answers one message of an older revision. The package's own fallback would answer with a stream. */
export async function exchangeLegacy(server: Server, request: Request, parsedBody: unknown): Promise<Answer> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await answerOf(await transport.handleRequest(request, { parsedBody }));
  } finally {
    await server.close();
  }
}

async function answerOf(response: Response): Promise<Answer> {
  return { status: response.status, body: await response.text() };
}
