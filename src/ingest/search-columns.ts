import type { Tables } from '../db/tables.js';
import { unique } from '../model/collections.js';
import { indexedText } from '../model/search-words.js';
import type { AssessedServer } from '../model/server-record.js';
import type { ToolRecord } from '../model/tool-record.js';
import { findNamespace, lastSegment, shortName } from '../trust/namespace.js';

/** Characters indexed of each text. A description says what a thing is first, and small vectors keep import quick. */
const NAME = 200;
const SERVER_DESCRIPTION = 1000;
const TOOL_DESCRIPTION = 240;
const TOOL_GIST = 80;
const TOOL_WORDS = 1000;

type SearchColumns<Row> = Pick<Row, keyof Row & `search_${string}`>;

export function serverSearchColumns(record: AssessedServer): SearchColumns<Tables['servers']> {
  const { name, title, description, identity, tools } = record;
  const toolTexts = [
    ...tools.map((tool) => indexedText(tool.name, NAME)),
    ...tools.map((tool) => indexedText(tool.description ?? '', TOOL_GIST)),
  ];
  return {
    search_publisher: identity.level === 'verified' ? (findNamespace(name)?.label ?? null) : null,
    search_name: [shortName(name), lastSegment(name), title ?? ''].map((text) => indexedText(text, NAME)).join(' '),
    search_text: indexedText(description ?? '', SERVER_DESCRIPTION),
    search_tools: unique(toolTexts.join(' ').split(' ')).slice(0, TOOL_WORDS).join(' '),
  };
}

/** The words of a tool's name are copied into a btree, whose entries hold about 2,700 bytes. */
function withinIndexEntry(words: string): string {
  return Buffer.byteLength(words) > 500 ? [...words].slice(0, 125).join('') : words;
}

export function toolSearchColumns({ name, title, description, server }: ToolRecord): SearchColumns<Tables['tools']> {
  return {
    search_name: withinIndexEntry(indexedText(name, NAME)),
    search_text: [
      indexedText(title ?? '', NAME),
      indexedText(description ?? '', TOOL_DESCRIPTION),
      indexedText(shortName(server.name), NAME),
    ].join(' '),
  };
}
