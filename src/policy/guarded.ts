import { objectOf } from '../model/json.js';
import { type ArgumentRule, type PolicyEntry, RULE_LIMITS } from '../model/policy.js';
import { splitCamelCase } from '../model/text.js';
import { isSteering, type ToolRecord } from '../model/tool-record.js';

type Parameter = { name: string; words: string; about: string };

const PATH_NAME =
  /(path|file|filename|dir|directory|directories|folder)s?\b|\b(source|src|destination|dest|dst|target|cwd|root|uri|url|glob|location|attachment)s?\b|^(from|to|output|out)$/;
const PATH_TEXT = /\b(paths?|file ?names?|director(y|ies)|folders?)\b/i;
const PROSE_NAME = /\b(contents?|text|body|message|description|query|sql)$/;
const SQL_NAME = /^(sql|sql (query|statement|text|string)|(query|raw) sql)$/;
const QUERY_NAME = /^(query|statement|stmt|query (text|string))$/;
const SQL_TEXT = /(\b|_|my|ms|pg|postgre)sql(ite)?(\b|_)|postgres|mariadb|duckdb|clickhouse|bigquery|snowflake/i;
/** Arguments that say where a query runs or how much comes back, and cannot act themselves. */
const INERT_NAME =
  /^((database|db|schema|catalog|project|branch|connection|dataset|warehouse)( (id|name|ref))?|limit|offset|(max|row) (rows|results|limit)|timeout( (ms|seconds))?|params|parameters|values|format|dry run|read ?only)$/;

function parameterOf([name, schema]: [string, unknown]): Parameter {
  const { description, format } = objectOf(schema);
  const words = splitCamelCase(name).replace(/[^a-z]+/gi, ' ');
  const about = [description, format].filter((text) => typeof text === 'string').join(' ');
  return { name, words: words.trim().toLowerCase(), about };
}

/** At any depth, so lists of objects, unions and `$defs` are covered. */
function allParameters(schema: unknown): Parameter[] {
  const nodes = [schema];
  const found: Parameter[] = [];
  for (const node of nodes) {
    if (typeof node !== 'object' || node === null) continue;
    for (const entry of Object.entries(objectOf(objectOf(node).properties))) found.push(parameterOf(entry));
    for (const child of Object.values(node)) nodes.push(child);
  }
  return found;
}

const quoted = (name: string): string => JSON.stringify(Buffer.from(name).toString());
const listOf = (parameters: Parameter[]): string => `[${[...new Set(parameters.map(({ name }) => quoted(name)))]}]`;

function pathRules({ inputSchema }: ToolRecord): ArgumentRule[] {
  const paths = allParameters(inputSchema).filter(
    ({ words, about }) => !PROSE_NAME.test(words) && (PATH_NAME.test(words) || PATH_TEXT.test(about)),
  );
  if (paths.length === 0) return [];
  const reason = 'A path names credentials or start-up files.';
  return [{ when: `sensitivePath(args, ${listOf(paths)})`, action: 'require_approval', reason }];
}

function sqlRules({ name, description, inputSchema, rule, findings, capabilities }: ToolRecord): ArgumentRule[] {
  const properties = objectOf(inputSchema?.properties);
  if (!Object.keys(properties).some((key) => /sql|query|statement|stmt/i.test(key))) return [];
  const parameters = Object.entries(properties).map(parameterOf);
  const statements = parameters.filter(
    ({ words, about }) =>
      SQL_NAME.test(words) ||
      (QUERY_NAME.test(words) && !/search/i.test(name) && SQL_TEXT.test(`${name} ${about} ${description}`)),
  );
  if (statements.length === 0) return [];
  const keys = statements.map((statement) => quoted(statement.name));
  const writes = keys.map((key) => `${key} in args && !readOnlySql(args[${key}])`).join(' || ');
  if (rule.action === 'allow') {
    // Some servers bind arguments without regard to letter case, so an undeclared one may be the SQL.
    const when = `${writes} || !args.all(key, key in ${listOf(parameters)})`;
    return [{ when, action: 'require_approval', reason: 'The SQL is not known to be read-only.' }];
  }
  // Approval that is owed to the tool's wording, or to another argument that it needs, is not ours to lift.
  const safe = parameters.filter((parameter) => statements.includes(parameter) || INERT_NAME.test(parameter.words));
  const required: unknown[] = Array.isArray(inputSchema?.required) ? inputSchema.required : [];
  const names = new Set<unknown>(safe.map((parameter) => parameter.name));
  if (findings.some(isSteering)) return [];
  // To a shell, `select 1 | reboot` is no query.
  if (capabilities.includes('shell')) return [];
  if (required.some((key) => !names.has(key))) return [];
  const given = keys.map((key) => `${key} in args`).join(' || ');
  const when = `(${given}) && args.all(key, key in ${listOf(safe)}) && !(${writes})`;
  return [{ when, action: 'allow', reason: 'The SQL only reads.' }];
}

/** The rules of the `guarded` preset for one tool. An `action` replaces the entry's own. */
export function guardRules(
  tool: ToolRecord,
  paths = true,
): { rules: ArgumentRule[]; action?: PolicyEntry['action'] } | undefined {
  if (tool.rule.action === 'hide' || tool.rule.action === 'deny') return undefined;
  const rules = paths ? [...pathRules(tool), ...sqlRules(tool)] : sqlRules(tool);
  if (rules.some(({ when }) => when.length > RULE_LIMITS.expressionCharacters)) {
    return { rules: [], action: 'require_approval' };
  }
  return rules.length > 0 ? { rules } : undefined;
}
