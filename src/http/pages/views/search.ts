import type { ServerSummary } from '../../../model/server-record.js';
import { paragraph, section, type View } from '../view.js';
import { serverTable } from './parts.js';

export function searchView(query: string, servers: readonly ServerSummary[]): View {
  const results = serverTable(servers) || paragraph('No server matches. Try fewer words, or a package name.');
  return { title: 'Search', query, sections: query ? [section('Best matches', results)] : [] };
}
