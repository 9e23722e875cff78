import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { SourceItem, ToolDefinition } from '../model/observation.js';

interface StarterServer {
  package: string;
  title: string;
  description: string;
  repository: string;
  needsFolder?: boolean;
}

/** The starter catalogue: servers that are pinned dependencies, asked for their tools. */
export async function readStarter(): Promise<SourceItem[]> {
  const servers: StarterServer[] = JSON.parse(
    await readFile(new URL('../../seeds/bundled.json', import.meta.url), 'utf8'),
  );
  return Promise.all(servers.map(listBundled));
}

async function listBundled({ package: name, needsFolder, ...listing }: StarterServer): Promise<SourceItem> {
  const manifestPath = createRequire(import.meta.url).resolve(`${name}/package.json`);
  const { version, bin }: { version: string; bin: Record<string, string> } = JSON.parse(
    await readFile(manifestPath, 'utf8'),
  );
  const args = [join(dirname(manifestPath), Object.values(bin)[0] ?? ''), ...(needsFolder ? [tmpdir()] : [])];
  const client = new Client({ name: 'toolgrade', version: '1' });
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
    const tools = (await client.listTools()).tools as ToolDefinition[];
    const packages = [{ registryType: 'npm', identifier: name, version, transport: 'stdio' as const, secrets: [] }];
    const toolList = { basis: 'scan' as const, tools };
    const observation = {
      origin: 'starter' as const,
      source: 'starter',
      name,
      version,
      ...listing,
      packages,
      remotes: [],
      toolList,
    };
    return { kind: 'observation', where: name, observation };
  } catch (error) {
    return { kind: 'rejected', where: name, reason: String(error) };
  } finally {
    await client.close();
  }
}
