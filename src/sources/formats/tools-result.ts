import { isObject } from '../../model/json.js';
import type { JsonObject, SourceItem } from '../../model/observation.js';
import { RecordError, readRecord, readServerName } from '../fields/record.js';
import { readToolList } from '../fields/tool-list.js';
import { hasAny } from '../fields/values.js';
import { withInputSchemas } from './docker.js';

export const TOOLS_RESULT_SOURCE = 'tools-list';

const TOOL_FIELDS = ['inputSchema', 'input_schema', 'outputSchema', 'annotations', 'arguments'];
const SERVER_FIELDS = ['tools', 'packages', 'remotes', 'repository', 'server'];

/** Whether this can only be a tool. A lone name and description could as well be a server. */
export function isTool(value: unknown): boolean {
  return isObject(value) && 'name' in value && hasAny(value, TOOL_FIELDS) && !hasAny(value, SERVER_FIELDS);
}

/** Where an array could hold tools or servers, a name given for it says tools. */
export function isToolArray(values: unknown[], named: boolean): boolean {
  if (values.some((value) => isObject(value) && hasAny(value, [...SERVER_FIELDS, 'servers', 'result']))) return false;
  return (
    values.some(isTool) || (named && !values.some((value) => isObject(value) && hasAny(value, ['version', 'source'])))
  );
}

export function isToolsResult(value: JsonObject): boolean {
  if ('name' in value) return false;
  if ('jsonrpc' in value || (isObject(value.result) && 'tools' in value.result)) return true;
  return Array.isArray(value.tools) && !hasAny(value, ['title', 'packages', 'remotes', 'repository']);
}

/** A saved `tools/list` result: `{tools}`, its JSON-RPC envelope, or the bare array. */
export function readToolsResult(value: unknown, where: string, name: string | undefined): SourceItem[] {
  return readRecord(Array.isArray(value) ? { tools: value } : value, where, (message, warn) => {
    const result = isObject(message.result) ? message.result : message;
    if (!Array.isArray(result.tools)) {
      throw new RecordError(`this JSON-RPC message holds ${message.error ? 'an error' : 'no tools/list result'}`);
    }
    if (name === undefined) throw new RecordError('a tools/list result does not name its server: pass --name');
    // An empty string is a valid cursor.
    const more = (result.nextCursor ?? result.next_cursor ?? null) !== null;
    const toolList = readToolList(withInputSchemas(result.tools), more ? 'partial_scan' : 'declared', warn);
    return {
      origin: 'import',
      source: TOOLS_RESULT_SOURCE,
      name: readServerName(name),
      packages: [],
      remotes: [],
      toolList: more && toolList?.tools.length === 0 ? undefined : toolList,
    };
  });
}
