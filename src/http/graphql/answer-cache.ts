import type { Request } from 'express';
import type { Tab, Visit } from '../../service/visit.js';
import type { Answer } from './answer.js';

/**
 * Repeats an earlier answer to the same request, and counts and bills it as before. Only an answer that needed no
 * licence is kept, so nothing licensed can reach a caller through the cache.
 */
export async function cachedAnswer(visit: Visit, request: Request, execute: () => Promise<Answer>): Promise<Answer> {
  const { cache } = visit.context;
  const { method, url, headers, body } = request;
  const key = `graphql ${visit.attribution.required} ${method} ${url} ${headers.accept}\n${headers['content-type']}\n${JSON.stringify(body)}`;
  const held = cache.get<{ answer: Answer; tab: Tab }>(key);
  if (held) {
    visit.repeat(held.tab);
    return held.answer;
  }
  const keep = cache.keeper();
  const answer = await execute();
  const tab = visit.findFreeTab();
  if (tab && answer.hasData && !answer.hasErrors) keep(key, { answer, tab }, answer.body.length * 2);
  return answer;
}
