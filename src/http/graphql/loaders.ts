import DataLoader from 'dataloader';
import { AppError } from '../../model/errors.js';
import type { PageRequest, ToolFilter } from '../../model/queries.js';
import {
  checkName,
  type Found,
  openServers,
  requireFound,
  resolveNames,
  type StoredServer,
} from '../../service/servers.js';
import { findTools, listToolsOf } from '../../service/tools.js';
import type { Visit } from '../../service/visit.js';
import { type Connection, connectionOf, type ServerNode, serverNode, type ToolNode, toolNode } from './nodes.js';

export interface Loaders {
  serverByName(name: string): Promise<Found>;
  serverById(id: number): Promise<ServerNode>;
  tool(server: StoredServer, tool: string): Promise<ToolNode | undefined>;
  toolPage(server: StoredServer, request: PageRequest & ToolFilter): Promise<Connection<ToolNode>>;
}

type ToolPageLoader = DataLoader<StoredServer, Connection<ToolNode>, number>;

/** Loaders belong to one visit, since what they load is billed to it. */
export function createLoaders(visit: Visit): Loaders {
  const names = new DataLoader<string, Found>(async (typed) => {
    const resolutions = await resolveNames(visit, typed);
    // An error in a name's own place fails that name alone.
    return Promise.all(
      typed.map((name, index) =>
        requireFound(visit, name, resolutions[index] ?? { status: 'unknown' }).catch((error: Error) => error),
      ),
    );
  });

  const servers = new DataLoader<number, ServerNode>(async (ids) => {
    const found = await openServers(visit, ids);
    return ids.map((id) => {
      const server = found.get(id);
      return server ? serverNode(server) : new AppError('unknown-server', 'The server was just merged into another.');
    });
  });

  const tools = new DataLoader<{ server: StoredServer; tool: string }, ToolNode | undefined, string>(
    async (wanted) => (await findTools(visit, wanted)).map((tool) => tool && toolNode(tool)),
    { cacheKeyFn: ({ server, tool }) => `${server.id} ${tool}` },
  );

  const toolPages = new Map<string, ToolPageLoader>();

  return {
    async serverByName(name) {
      // Checked before it joins a batch, which a bad name would fail as a whole.
      checkName(name);
      return names.load(name);
    },
    serverById: (id) => servers.load(id),
    tool: (server, tool) => tools.load({ server, tool }),
    toolPage(server, request) {
      const key = JSON.stringify(request);
      const loader = toolPages.get(key) ?? toolPageLoader(visit, request);
      toolPages.set(key, loader);
      return loader.load(server);
    },
  };
}

function toolPageLoader(visit: Visit, request: PageRequest & ToolFilter): ToolPageLoader {
  return new DataLoader(
    async (servers) => (await listToolsOf(visit, servers, request)).map((page) => connectionOf(page, toolNode)),
    { cacheKeyFn: ({ id }) => id },
  );
}
