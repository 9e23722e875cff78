import { isObject } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';
import { isCredentialName } from '../../model/urls.js';
import { readEach, readText, type Warn } from './values.js';

function isMarkedSecret(input: JsonObject): boolean {
  return [input.isSecret, input.secret].some(
    (flag) => flag === true || (typeof flag === 'string' && /^true$/i.test(flag)),
  );
}

/** The secrets in a `variables` map, which fills the placeholders of a URL, header or argument. */
export function secretVariables(variables: unknown): string[] {
  if (!isObject(variables)) return [];
  return Object.entries(variables)
    .filter(([name, input]) => isCredentialName(name) || (isObject(input) && isMarkedSecret(input)))
    .map(([name]) => name);
}

/** The secrets among variables, headers or arguments, given as a list or as a map from name to value. */
export function secretInputs(inputs: unknown, field: string, warn: Warn): string[] {
  if (isObject(inputs)) return secretVariables(inputs);
  return readEach(inputs, field, warn, (input, place) => {
    const name = readText(input.name, `${place}.name`, warn) ?? readText(input.valueHint, `${place}.valueHint`, warn);
    const secret = isMarkedSecret(input) || (name !== undefined && isCredentialName(name));
    const variables = secretVariables(input.variables);
    // `-e TOKEN={token}` is named by its variable, `Authorization: Bearer {token}` by its header.
    const named = secret && (variables.length === 0 || isCredentialName(name ?? ''));
    return named ? [name ?? place] : variables;
  }).flat();
}

export function distinct(...names: string[][]): string[] {
  return [...new Set(names.flat())];
}
