import { plainSlug } from '../src/trust/slug.js';
import { serverName } from './synthetic.js';
import type { Load } from './wrk.js';

/** Servers with 20 tools, spread evenly over the catalogue. */
export function sample(count: number, servers: number): string[] {
  return Array.from({ length: count }, (_, index) => serverName(Math.floor((index * servers) / count / 5) * 5));
}

export const gets = (paths: readonly string[]): Load['requests'] => paths.map((path) => ({ path }));
export const lookups = (names: readonly string[]): Load['requests'] => gets(names.map((name) => `/v1/servers/${name}`));
export const queries = (names: readonly string[], text: string): Load['requests'] =>
  names.map((name) => ({
    path: '/graphql',
    body: JSON.stringify({ query: text, variables: { name: plainSlug(name) } }),
  }));
