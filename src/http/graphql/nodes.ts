import type { ServerSummary } from '../../model/server-record.js';
import type { ToolRecord } from '../../model/tool-record.js';
import type { LookupResult } from '../../service/lookup.js';
import {
  type Candidate,
  type CursorPage,
  candidateOf,
  type StoredServer,
  type StoredTool,
} from '../../service/servers.js';
import type { MatchedBy } from '../../trust/lookup-keys.js';

/** Only the summary is spread, so that a field beyond it cannot be served without a resolver that bills it. */
export interface ServerNode extends ServerSummary {
  stored: StoredServer;
  matchedBy?: MatchedBy;
}

export interface ToolNode extends ToolRecord {
  serverId: number;
}

interface LookupNode extends Pick<LookupResult, 'name' | 'status'> {
  matchedBy?: MatchedBy;
  server?: ServerNode;
  candidates?: Candidate[];
}

export interface Connection<Node> {
  nodes: Node[];
  edges: { cursor: string; node: Node }[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor?: string; endCursor?: string };
}

export function serverNode(stored: StoredServer, matchedBy?: MatchedBy): ServerNode {
  return { ...stored.summary, stored, matchedBy };
}

export function lookupNode(result: LookupResult): LookupNode {
  if (result.status === 'found') return { ...result, server: serverNode(result.server, result.matchedBy) };
  return result.status === 'ambiguous' ? { ...result, candidates: result.candidates.map(candidateOf) } : result;
}

export function toolNode({ json, serverId }: StoredTool): ToolNode {
  return Object.assign(JSON.parse(json) as ToolRecord, { serverId });
}

export function connectionOf<Item, Node>(page: CursorPage<Item>, present: (item: Item) => Node): Connection<Node> {
  const { items, cursors, nextCursor } = page;
  const nodes = items.map((item) => present(item));
  return {
    nodes,
    edges: nodes.map((node, index) => ({ node, cursor: cursors[index] ?? '' })),
    pageInfo: {
      hasNextPage: nextCursor !== null,
      hasPreviousPage: false,
      startCursor: cursors[0],
      endCursor: cursors.at(-1),
    },
  };
}
