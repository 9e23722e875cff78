import { isObject } from '../model/json.js';
import type { JsonObject } from '../model/observation.js';
import { isCredentialName } from '../model/urls.js';

const VALUE_FIELDS = new Set(['value', 'default', 'placeholder', 'choices']);
const INPUT_MAPS = new Set(['variables', 'headers', 'environmentVariables', 'env']);
const PLACEHOLDER = /\$?\{[a-z_][\w.:-]{0,63}\}/gi;
/** What may stand around placeholders: the name of a scheme or a variable, and punctuation. */
const FRAME = /^(?:(?:bearer|basic|token|api-?key|key) |[a-z_][\w-]*=(?=\0))?[\0\s:]+$/i;

/** "Bearer {token}" tells a client what to ask for, and holds no secret itself. */
function isTemplate(value: unknown): boolean {
  return typeof value === 'string' && FRAME.test(value.replace(PLACEHOLDER, '\0'));
}

function isSecret(input: JsonObject): boolean {
  const marked = [input.isSecret, input.is_secret, input.secret].some((flag) =>
    /^\s*(true|yes|1)\s*$/i.test(text(flag)),
  );
  return marked || [input.name, input.valueHint].some((name) => isCredentialName(text(name)));
}

function text(value: unknown): string {
  return typeof value === 'object' ? '' : String(value ?? '');
}

/** Removes the literal values of secret inputs, at any depth. Publishers forget the mark, so a telling name counts too. */
export function withoutSecrets(object: JsonObject, inherited = false): JsonObject {
  const secret = inherited || isSecret(object);
  const fields = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (secret && VALUE_FIELDS.has(key)) return isTemplate(value) ? [[key, value]] : [];
    return [[key, INPUT_MAPS.has(key) && isObject(value) ? cleanMap(value, secret) : clean(value)]];
  });
  return Object.fromEntries(fields);
}

function clean(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(clean);
  return isObject(value) ? withoutSecrets(value) : value;
}

/** The variables of a secret are parts of it. */
function cleanMap(inputs: JsonObject, inherited: boolean): JsonObject {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => {
      const secret = inherited || isCredentialName(name);
      if (isObject(input)) return [name, withoutSecrets(input, secret)];
      return [name, secret && !isTemplate(input) ? '' : clean(input)];
    }),
  );
}
