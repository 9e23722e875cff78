import { type DocumentNode, type GraphQLSchema, Kind, type OperationDefinitionNode, type TypeNode } from 'graphql';
import { type ComplexityEstimatorArgs, getComplexity } from 'graphql-query-complexity';
import { AppError } from '../../model/errors.js';
import { MAX_PAGE_SIZE } from '../../model/queries.js';
import { MAX_NAMES } from '../../service/lookup.js';

export const MAX_COMPLEXITY = 200_000;

/** A root field runs statements of its own, and a JSON value stands for many fields. */
const ROOT_WEIGHT = 500;
const JSON_WEIGHT = 5;
const WEIGHTS: Readonly<Record<string, number>> = {
  'Server.recommendedPolicy': 300,
  'Server.policy': 1000,
  'Query.search': 2000,
  'Tool.similar': 1500,
};

/** Lists that take no `first` are priced at an assumed length. */
const SHORT_LIST = 3;
const LONG_LISTS: Readonly<Record<string, number>> = { 'ToolVersion.tools': 100, '__Schema.types': 100 };

const prices = new WeakMap<OperationDefinitionNode, number>();

function isString(type: TypeNode): boolean {
  return type.kind === Kind.NON_NULL_TYPE
    ? isString(type.type)
    : type.kind === Kind.NAMED_TYPE && type.name.value === 'String';
}

/** The complexity of one operation. It throws if that is over the limit or unknown, so nothing runs unpriced. */
export function priceOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables?: Record<string, unknown>,
): number {
  // Apollo keeps parsed documents, so an operation whose variables hold no size has the price that it had before.
  const sizeless = operation.variableDefinitions?.every(({ type }) => isString(type)) ?? true;
  const known = sizeless ? prices.get(operation) : undefined;
  if (known !== undefined) return known;
  const definitions = document.definitions.filter(
    (node) => node === operation || node.kind === Kind.FRAGMENT_DEFINITION,
  );
  let complexity: number;
  try {
    complexity = getComplexity({ schema, query: { ...document, definitions }, variables, estimators: [estimate] });
  } catch (error) {
    const isCallers = error instanceof Error && error.name === 'GraphQLError';
    throw isCallers ? new AppError('invalid-request', error.message) : error;
  }
  if (sizeless && complexity <= MAX_COMPLEXITY) prices.set(operation, complexity);
  if (complexity <= MAX_COMPLEXITY) return complexity;
  throw new AppError(
    'too-large',
    `This query's complexity is ${complexity}, and the limit is ${MAX_COMPLEXITY}. Lower \`first\`, or ask for fewer names or fields.`,
    { complexity, limit: MAX_COMPLEXITY },
  );
}

/** Types are told by their text: a bundler can load graphql twice, and its `instanceof` checks then throw. */
function estimate(estimated: ComplexityEstimatorArgs): number {
  const { type, field, childComplexity } = estimated;
  const usual = type.name === 'Query' ? ROOT_WEIGHT : /\bJSON\b/.test(String(field.type)) ? JSON_WEIGHT : 1;
  return (WEIGHTS[`${type.name}.${field.name}`] ?? usual) + itemsOf(estimated) * childComplexity;
}

function itemsOf({ type, field, args }: ComplexityEstimatorArgs): number {
  if (Array.isArray(args.names)) return Math.min(args.names.length, MAX_NAMES);
  const first = field.args.find(({ name }) => name === 'first');
  if (first) {
    const size = Number(args.first ?? first.defaultValue);
    // The resolver refuses a size out of range. Pricing it as a full page keeps it from paying for other fields.
    return size >= 1 && size <= MAX_PAGE_SIZE ? size : MAX_PAGE_SIZE;
  }
  if (!String(field.type).startsWith('[') || type.name.endsWith('Connection')) return 1;
  return LONG_LISTS[`${type.name}.${field.name}`] ?? SHORT_LIST;
}
