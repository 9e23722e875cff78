import type { ServerSummary } from '../../../model/server-record.js';
import { paragraph, prose, section, table, type View } from '../view.js';
import { excerpt, gradeTag, identityTag, serverLink } from './labels.js';

export function searchView(query: string, servers: readonly ServerSummary[]): View {
  const rows = servers.map((server) => [
    serverLink(server),
    [gradeTag(server.risk.grade), ' ', identityTag(server.identity.level)],
    server.description ? prose(excerpt(server.description)) : '',
  ]);
  const results =
    table(['Server', 'Grade and identity', 'Description'], rows) ||
    paragraph('No server matches. Try fewer words, or a package name.');
  return { title: 'Search', query, sections: query ? [section('Best matches', results)] : [] };
}
