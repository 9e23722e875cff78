import type { Parameter } from './parameters.js';
import { plainSignal, type Signal } from './signal.js';

const DESTRUCTIVE_NAME =
  /^(?:force_?(?:push|with_?lease)|hard_?reset|purge|wipe|drop_?(?:existing|table|target|database|collection|if|first|before|all))/i;
/** As a boolean, `delete_after` does what it says, but `deleted` is a filter and `delete_protection` a guard. */
const DELETING_SWITCH = /^(?:also_?|auto_?)?(?:[dD]elete|[dD]estroy|[eE]rase|[sS]hred)(?![a-z]|.?[pP]rotect)/;
const SWITCH_NAME = /^(?:force|hard|drop|delete|prune|clean|reset|recreate|replace|overwrite|truncate)/i;
const DESTRUCTIVE_TEXT =
  /^(?:(?:if true|whether to|when true),? )?(?:(?:allow |use )?force[ -]push|force the push|drops? (?:the |any |all )?(?:existing|table|target|database|collection)|permanently delete)/i;

/** A force-push, a drop or a deletion that only a switch reveals. */
export function readOptions(parameters: readonly Parameter[]): Signal[] {
  for (const { name, parent, depth, own } of parameters) {
    if (depth > 0) break;
    const text = SWITCH_NAME.test(name) ? own.description : undefined;
    const stated = typeof text === 'string' ? DESTRUCTIVE_TEXT.exec(text)?.[0] : undefined;
    if (!stated && !DESTRUCTIVE_NAME.test(name) && !(own.type === 'boolean' && DELETING_SWITCH.test(name))) continue;
    const field = stated ? `${parent}.properties.${name}.description` : `${parent}.properties`;
    const quote = stated ?? name.slice(0, 80);
    return [
      plainSignal({ rule: 'destructive-option', place: 'choice', category: 'Destructive', firm: true, field, quote }),
    ];
  }
  return [];
}
