import type { RequestHandler } from 'express';
import { z } from 'zod';
import { check } from '../../model/check.js';
import type { Context } from '../../service/context.js';
import { withoutLaunch } from '../../service/launch-line.js';
import { searchEverything } from '../../service/search-everything.js';
import { publicPage } from './send.js';
import { searchPath, searchView } from './views/search.js';

const SHOWN = { together: 10, alone: 50 };

const searchQuery = z.object({
  q: z
    .union([z.string(), z.array(z.string())])
    .default('')
    .transform((q) => [q].flat().join(' ').trim()),
  only: z.enum(['servers', 'tools']).optional(),
  cursor: z.string().optional(),
});

export function searchPage(shared: Context): RequestHandler {
  const page = publicPage(shared, async (context, access, { query }) => {
    const { q, only, cursor } = check(searchQuery, query);
    const request = only ? { q, only, cursor, limit: SHOWN.alone } : { q, limit: SHOWN.together };
    return searchView(q ? await searchEverything(context, access, request) : { q }, only);
  });
  return (request, response, next) => {
    const { q } = check(searchQuery, request.query);
    const name = withoutLaunch(q);
    if (name === q) return page(request, response, next);
    // A pasted command may hold a secret, which must not stay in the address bar or in a shared cache.
    response.set('Cache-Control', 'no-store').redirect(303, searchPath({ q: name }, request.path));
  };
}

const listQuery = searchQuery.pick({ q: true });

/** A list cannot search, so `/tools?q=` goes to the page that can. */
export const searchInstead: RequestHandler = ({ path, query }, response, next) => {
  const { q } = check(listQuery, query);
  if (!q) return next();
  const only = /^\/tools/i.test(path) ? 'tools' : 'servers';
  const page = path.endsWith('.md') ? '/search.md' : '/search';
  response.set('Cache-Control', 'no-store').redirect(303, searchPath({ q: withoutLaunch(q), only }, page));
};
