import { isObject, objectOf } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';

export interface Parameter {
  name: string;
  /** The path of the object that holds `properties`, such as `inputSchema`. */
  parent: string;
  /** 0 for a parameter of the tool itself. */
  depth: number;
  /** It chooses what the tool does. */
  selects: boolean;
  /** As it is written, with no reference followed. */
  own: JsonObject;
  /** The parameter's own schema and those it refers to, each with its path, unless another parameter reached them first. */
  schemas: { path: string; schema: JsonObject }[];
}

export const isSwitch = ({ own, schemas }: Parameter): boolean =>
  [own, ...schemas.map(({ schema }) => schema)].some(({ type }) => [type].flat().includes('boolean'));

/** Nested objects below this depth describe data, not what the tool does. */
const DEEPEST_PARAMETER = 3;
export const COMBINERS = ['anyOf', 'oneOf', 'allOf'] as const;

/** What a local `$ref` points to. */
export function resolve(root: JsonObject, reference: unknown): { path: string; schema: unknown } | undefined {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const keys = reference
    .slice(2)
    .split('/')
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  let schema: unknown = root;
  for (const key of keys) {
    if (typeof schema !== 'object' || schema === null || !Object.hasOwn(schema, key)) return undefined;
    schema = (schema as JsonObject)[key];
  }
  return { path: `inputSchema.${keys.join('.')}`, schema };
}

/** A schema with its alternatives, items and references. `seen` ends cycles and keeps the whole walk linear. */
function expand(root: JsonObject, path: string, start: unknown, seen: Set<unknown>): Parameter['schemas'] {
  const found: Parameter['schemas'] = [];
  const pending = [{ path, schema: start }];
  for (const { path, schema } of pending) {
    if (!isObject(schema) || seen.has(schema)) continue;
    seen.add(schema);
    found.push({ path, schema });
    const target = resolve(root, schema.$ref);
    if (target) pending.push(target);
    if (schema.items) pending.push({ path: `${path}.items`, schema: schema.items });
    for (const key of COMBINERS) {
      const options = schema[key];
      if (!Array.isArray(options)) continue;
      for (const [index, option] of options.entries())
        pending.push({ path: `${path}.${key}.${index}`, schema: option });
    }
  }
  return found;
}

/** Lists parameters, outermost first. `isSelector` names those that must be read even if their schema is shared. */
export function listParameters(root: unknown, isSelector: (name: string) => boolean): Parameter[] {
  if (!isObject(root)) return [];
  const seen = new Set<unknown>();
  const seenBySelectors = new Set<unknown>();
  const parameters: Parameter[] = [];
  let level = expand(root, 'inputSchema', root, seen);
  for (let depth = 0; depth < DEEPEST_PARAMETER; depth++) {
    const next: Parameter['schemas'] = [];
    for (const { path, schema } of level) {
      if (!isObject(schema.properties)) continue;
      for (const name of Object.keys(schema.properties)) {
        const selects = isSelector(name);
        const own = objectOf(schema.properties[name]);
        const schemas = expand(root, `${path}.properties.${name}`, own, selects ? seenBySelectors : seen);
        parameters.push({ name, parent: path, depth, selects, own, schemas });
        for (const nested of schemas) if (nested.schema.properties) next.push(nested);
      }
    }
    level = next;
  }
  return parameters;
}
