import { AppError } from '../../model/errors.js';
import { ATTACKS } from '../../service/attacks.js';
import type { Context } from '../../service/context.js';
import { html } from './html.js';
import { serverPath } from './views/labels.js';

/** The protocol allows 50,000. Smaller chunks keep each request short. */
const CHUNK_SIZE = 5000;
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const DECLARATION = html`<?xml version="1.0" encoding="UTF-8"?>\n`;

export async function sitemapIndex({ db }: Context, origin: string): Promise<string> {
  const { count } = await db
    .selectFrom('servers')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow();
  const chunks = ['pages', ...Array.from({ length: Math.ceil(Number(count) / CHUNK_SIZE) }, (_, index) => index + 1)];
  const entries = chunks.map((chunk) => html`<sitemap><loc>${origin}/sitemap-${chunk}.xml</loc></sitemap>\n`);
  return html`${DECLARATION}<sitemapindex xmlns="${NAMESPACE}">\n${entries}</sitemapindex>\n`.toString();
}

/** Addresses and nothing else, since paging through records needs a licence. */
export async function sitemapChunk(context: Context, origin: string, chunk: string): Promise<string> {
  const paths =
    chunk === 'pages'
      ? ['/', '/attacks', ...ATTACKS.map(({ id }) => `/attacks/${id}`)]
      : await serverPaths(context, chunk);
  if (paths.length === 0) throw new AppError('not-found', 'There is no such sitemap. /sitemap.xml lists them.');
  const entries = paths.map((path) => html`<url><loc>${origin}${path}</loc></url>\n`);
  return html`${DECLARATION}<urlset xmlns="${NAMESPACE}">\n${entries}</urlset>\n`.toString();
}

async function serverPaths({ db }: Context, chunk: string): Promise<string[]> {
  if (!/^[1-9]\d{0,4}$/.test(chunk)) return [];
  const rows = await db
    .selectFrom('servers')
    .select('slug')
    .where('status', '<>', 'deleted')
    .orderBy('slug')
    .offset((Number(chunk) - 1) * CHUNK_SIZE)
    .limit(CHUNK_SIZE)
    .execute();
  return rows.map(({ slug }) => serverPath(slug));
}
