import { z } from 'zod';
import type { ToolRecord } from '../../../model/tool-record.js';
import { type Blocks, code, fold, name, paragraph, prose, table, tag } from '../view.js';
import { excerpt } from './labels.js';

const LONGEST_MEANING = 400;
/** Indenting costs depth times size, so a large schema is shown compact. */
const LONGEST_INDENTED = 8000;

// A published schema may be malformed anywhere, and the page still shows the rest.
const outline = z.object({
  properties: z.record(z.string(), z.unknown()).catch({}),
  required: z.array(z.unknown()).catch([]),
});
const property = z
  .object({ type: z.union([z.string(), z.array(z.string())]).catch([]), description: z.string().catch('') })
  .catch({ type: [], description: '' });

export function parameterBlocks(schema: ToolRecord['inputSchema']): Blocks {
  if (!schema) return [paragraph('No source gives its parameters.')];
  const { properties, required } = outline.parse(schema);
  const needed = new Set(required);
  const rows = Object.entries(properties).map(([key, value]) => {
    const { type, description } = property.parse(value);
    const types = [type].flat().join(' or ');
    return [
      needed.has(key) ? [name(key), ' ', tag('required')] : name(key),
      types && prose(types),
      description && prose(excerpt(description, LONGEST_MEANING)),
    ];
  });
  const compact = JSON.stringify(schema);
  return [
    table(['Name', 'Type', 'Description'], rows) || paragraph('Its schema names no parameters at the top level.'),
    fold('The whole input schema', [
      code(compact.length > LONGEST_INDENTED ? compact : JSON.stringify(schema, null, 2)),
    ]),
  ];
}
