import { type Request, Router } from 'express';
import { z } from 'zod';
import { check } from '../../model/check.js';
import type { Context } from '../../service/context.js';
import { choice } from '../rest/parameters.js';
import { crawlerRouter } from './crawlers.js';
import { ICON } from './layout.js';
import { missingPage } from './missing.js';
import { readAttack, readHome, readSearch, readServer, readServers, readTool } from './read.js';
import { errorPage, page } from './send.js';
import { stackPage } from './stack.js';
import { STYLESHEET } from './stylesheet.js';
import { attacksView } from './views/attacks.js';
import { methodologyView } from './views/methodology.js';
import { GRADE_FILTERS } from './views/servers.js';

const listQuery = z.object({ grade: choice(GRADE_FILTERS).optional() });

export function pagesRouter(context: Context): Router {
  const router = Router();
  router.get('/pages.css', (_request, response) => {
    response.set('Cache-Control', 'public, max-age=31536000, immutable').type('css').send(STYLESHEET);
  });
  router.get('/icon.svg', (_request, response) => {
    response.set('Cache-Control', 'public, max-age=86400').type('svg').send(ICON);
  });
  router.use(crawlerRouter(context));

  router.get(
    ['/', '/index.md'],
    page(context, (visit, _request, origin) => readHome(visit, origin)),
  );
  router.get(
    '/search{.md}',
    page(context, (visit, { query }) => readSearch(visit, [query.q ?? ''].flat().join(' ').trim())),
  );
  router.get(
    '/servers{.md}',
    page(context, (visit, { query }) => readServers(visit, check(listQuery, query).grade)),
  );
  router.get(
    '/servers/*name',
    page(context, (visit, request, origin) => readServer(visit, parameter(request, 'name', true), origin)),
  );
  router.get(
    '/tools/*server/:tool',
    page(context, (visit, request) => readTool(visit, parameter(request, 'server'), parameter(request, 'tool', true))),
  );
  router.get('/stack', stackPage(context));
  router.get('/methodology{.md}', page(context, methodologyView));
  router.get('/attacks{.md}', page(context, attacksView));
  router.get(
    '/attacks/:id',
    page(context, (visit, request) => readAttack(visit, parameter(request, 'id', true))),
  );
  router.use(missingPage, errorPage(context));
  return router;
}

/** The `last` one of a path may end in the twin's suffix. */
function parameter({ params }: Request, key: string, last = false): string {
  const text = [params[key]].flat().join('/');
  return last ? text.replace(/(\.md)?\/?$/i, '') : text;
}
