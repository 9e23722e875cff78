import { type Request, Router } from 'express';
import type { Context } from '../../service/context.js';
import { readServers, readTools } from './browse.js';
import { readCompare } from './compare.js';
import { crawlerRouter } from './crawlers.js';
import { guidesRouter } from './guides.js';
import { ICON } from './layout.js';
import { missingPage } from './missing.js';
import { readAttack, readHome, readTool } from './read.js';
import { reportRouter } from './report.js';
import { SCRIPT } from './script.js';
import { searchInstead, searchPage } from './search.js';
import { errorPage, publicPage } from './send.js';
import { serverPage } from './server-page.js';
import { stackRouter } from './stack.js';
import { STYLESHEET } from './stylesheet.js';
import { attacksView } from './views/attacks.js';
import { methodologyView } from './views/methodology.js';
import { pricingView } from './views/pricing.js';

export function pagesRouter(shared: Context): Router {
  const router = Router();
  router.get('/pages.css', (_request, response) => {
    response.set('Cache-Control', 'public, max-age=31536000, immutable').type('css').send(STYLESHEET);
  });
  router.get('/pages.js', (_request, response) => {
    response.set('Cache-Control', 'public, max-age=31536000, immutable').type('js').send(SCRIPT);
  });
  router.get('/icon.svg', (_request, response) => {
    response.set('Cache-Control', 'public, max-age=86400').type('svg').send(ICON);
  });
  router.use(crawlerRouter(shared), guidesRouter(shared));

  router.get(
    ['/', '/index.md'],
    publicPage(shared, (context, _access, _request, origin) => readHome(context, origin)),
  );
  router.get('/search{.md}', searchPage(shared));
  router.get(['/servers{.md}', '/tools{.md}'], searchInstead);
  router.get(
    '/servers{.md}',
    publicPage(shared, (context, access, { query }) => readServers(context, access, query)),
  );
  router.get(
    '/tools{.md}',
    publicPage(shared, (context, access, { query }) => readTools(context, access, query)),
  );
  router.get(
    '/servers/*name',
    publicPage(shared, (context, access, request, origin, type) =>
      serverPage(context, access, parameter(request, 'name', true), { query: request.query, origin, type }),
    ),
  );
  router.get(
    '/tools/*server/:tool',
    publicPage(shared, (context, access, request) =>
      readTool(context, access, parameter(request, 'server'), parameter(request, 'tool', true)),
    ),
  );
  router.get(
    '/compare{.md}',
    publicPage(shared, (context, access, { query }) => readCompare(context, access, query.names)),
  );
  router.use(stackRouter(shared), reportRouter(shared));
  router.get('/pricing{.md}', publicPage(shared, pricingView, true));
  router.get('/methodology{.md}', publicPage(shared, methodologyView));
  router.get('/attacks{.md}', publicPage(shared, attacksView));
  router.get(
    '/attacks/:id',
    publicPage(shared, (context, access, request) => readAttack(context, access, parameter(request, 'id', true))),
  );
  router.use(missingPage, errorPage(shared));
  return router;
}

/** The `last` one of a path may end in `.md`. */
function parameter({ params }: Request, key: string, last = false): string {
  const text = [params[key]].flat().join('/');
  return last ? text.replace(/(\.md)?\/?$/i, '') : text;
}
