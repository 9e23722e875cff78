interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  [keyword: string]: unknown;
}
interface Body {
  required?: boolean;
  content?: Record<string, { schema?: Schema }>;
}
interface Operation {
  operationId?: string;
  security?: object[];
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Body;
  responses?: Record<string, Body>;
}
export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  webhooks?: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}
/** An input may come to accept more, and an output to promise more. */
interface Comparison {
  before: OpenApi;
  after: OpenApi;
  side: 'input' | 'output';
  /** The references being compared, so that a recursive schema ends. */
  within: string[];
}

/** What a client written against `before` could trip over in `after`. */
export function findOpenApiBreaks(before: OpenApi, after: OpenApi): string[] {
  const input: Comparison = { before, after, side: 'input', within: [] };
  const output: Comparison = { ...input, side: 'output' };
  return (['paths', 'webhooks'] as const).flatMap((section) =>
    Object.entries(before[section] ?? {}).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, old]) => {
        const at = `${method.toUpperCase()} ${path}`;
        const now = after[section]?.[path]?.[method];
        if (!now) return [`${at} was removed`];
        if (section === 'webhooks') return compareBody(output, `${at} body`, old.requestBody, now.requestBody);
        return [
          ...compareRequest(input, at, old, now),
          ...Object.entries(old.responses ?? {}).flatMap(([status, body]) =>
            compareBody(output, `${at} ${status}`, body, now.responses?.[status]),
          ),
        ];
      }),
    ),
  );
}

function compareRequest(input: Comparison, at: string, old: Operation, now: Operation): string[] {
  const parameters = ({ parameters = [] }: Operation): Schema => ({
    properties: Object.fromEntries(parameters.map((each) => [`${each.in}.${each.name}`, each.schema ?? {}])),
    required: parameters.filter((each) => each.required).map((each) => `${each.in}.${each.name}`),
  });
  const ways = ({ security = [{}] }: Operation): string[] => security.map((way) => JSON.stringify(way));
  const breaks = [
    ...compare(input, at, parameters(old), parameters(now)),
    ...compareBody(input, `${at} body`, old.requestBody, now.requestBody),
    ...missing(ways(old), ways(now)).map((way) => `${at} no longer accepts the security ${way}`),
  ];
  if (now.requestBody?.required && !old.requestBody?.required) breaks.push(`${at} body became required`);
  if (old.operationId !== now.operationId) breaks.push(`${at} changed its operationId`);
  return breaks;
}

function compareBody(comparison: Comparison, at: string, old?: Body, now?: Body): string[] {
  if (old && !now) return [`${at} was removed`];
  return Object.entries(old?.content ?? {}).flatMap(([media, { schema = {} }]) => {
    const content = now?.content?.[media];
    return content ? compare(comparison, at, schema, content.schema ?? {}) : [`${at} ${media} was removed`];
  });
}

function compare(comparison: Comparison, at: string, old: Schema, now: Schema): string[] {
  const { before, after, side, within } = comparison;
  if (old.$ref || now.$ref) {
    const pair = `${old.$ref} ${now.$ref}`;
    if (old.$ref && now.$ref && within.includes(pair)) return [];
    return compare({ ...comparison, within: [...within, pair] }, at, resolve(before, old), resolve(after, now));
  }
  if (old.allOf || now.allOf) return compare(comparison, at, merge(before, old), merge(after, now));
  const [olds, nows] = [old.anyOf ?? old.oneOf, now.anyOf ?? now.oneOf];
  if (olds || nows) {
    // Each form that may be sent needs one that takes it. The nearest explains a failure.
    const [a, b] = [olds ?? [old], nows ?? [now]];
    const attempts =
      side === 'input'
        ? a.map((one) => b.map((other) => compare(comparison, at, one, other)))
        : b.map((other) => a.map((one) => compare(comparison, at, one, other)));
    return attempts.flatMap((each) => each.sort((x, y) => x.length - y.length)[0] ?? []);
  }

  const [sent, taken] = side === 'input' ? [old, now] : [now, old];
  const types = [taken.type ?? []].flat().flatMap((type) => (type === 'number' ? [type, 'integer'] : type));
  if (taken.type && missing([sent.type ?? 'any'].flat(), types).length > 0)
    return [`${at} changed type from ${old.type ?? 'any'} to ${now.type ?? 'any'}`];

  const breaks = missing(taken.required ?? [], sent.required ?? [])
    .filter((name) => side === 'input' || now.properties?.[name])
    .map((name) => `${at} ${name} became ${side === 'input' ? 'required' : 'optional'}`);
  if (side === 'input') breaks.push(...findNarrowing(at, old, now));
  for (const [name, schema] of Object.entries(old.properties ?? {})) {
    const property = now.properties?.[name];
    breaks.push(...(property ? compare(comparison, `${at} ${name}`, schema, property) : [`${at} ${name} was removed`]));
  }
  for (const key of ['items', 'additionalProperties'] as const) {
    const [one, other] = [old[key], now[key] ?? {}];
    if (typeof one === 'object' && typeof other === 'object') breaks.push(...compare(comparison, at, one, other));
  }
  return breaks;
}

function findNarrowing(at: string, old: Schema, now: Schema): string[] {
  const tightened = [
    ...['maximum', 'maxLength', 'maxItems'].filter((key) => Number(now[key]) < Number(old[key] ?? Infinity)),
    ...['minimum', 'minLength', 'minItems'].filter((key) => Number(now[key]) > Number(old[key] ?? -Infinity)),
    ...['pattern', 'format', 'const'].filter((key) => key in now && now[key] !== old[key]),
    ...(now.additionalProperties === false && old.additionalProperties !== false ? ['additionalProperties'] : []),
  ];
  const refused = now.enum ? missing(old.enum ?? ['any value'], now.enum) : [];
  return [...tightened.map((key) => `${at} tightened ${key}`), ...refused.map((one) => `${at} no longer takes ${one}`)];
}

function resolve(document: OpenApi, schema: Schema): Schema {
  if (!schema.$ref) return schema;
  const found = document.components?.schemas?.[schema.$ref.replace('#/components/schemas/', '')];
  if (!found) throw new Error(`Cannot resolve ${schema.$ref}`);
  return found;
}

function merge(document: OpenApi, { allOf = [], ...own }: Schema): Schema {
  const parts = [...allOf.map((part) => merge(document, resolve(document, part))), own];
  return Object.assign({}, ...parts, {
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: parts.flatMap(({ required = [] }) => required),
  });
}

function missing<Value>(values: readonly Value[], from: readonly Value[]): Value[] {
  return values.filter((value) => !from.includes(value));
}
