import { isSwitch, type Parameter } from './parameters.js';
import { plainSignal, type Signal } from './signal.js';

const DESTRUCTIVE_NAME =
  /^(?:force_?(?:push|with_?lease)|hard_?reset|purge|wipe|drop_?(?:existing|table|target|database|collection|if|first|before|all))/i;
/** As a boolean, `delete_after` may do what it says, but `deleted` is a filter and `delete_protection` a guard. */
const DELETING_SWITCH =
  /^(?:also|auto|should|force|permanently)?_?(?:(?:delete|destroy|erase|shred)(?!d|ed|.?protect)|remove$)/i;
const SWITCH_NAME = /^(?:force|hard|drop|delete|prune|clean|reset|recreate|replace|overwrite|truncate)/i;
const DESTRUCTIVE_TEXT =
  /^(?:(?:if true|whether to|when true),? )?(?:(?:allow |use )?force[ -]push|force the push|drops? (?:the |any |all )?(?:existing|table|target|database|collection)|permanently delete)/i;

const optionSignal = (firm: boolean, field: string, quote: string): Signal =>
  plainSignal({
    rule: 'destructive-option',
    place: firm ? 'choice' : 'parameter',
    category: 'Destructive',
    firm,
    field,
    quote,
  });

/** A force-push, a drop or a deletion that only a switch reveals. A plain `delete` is as often a setting, so it is not firm. */
export function readOptions(parameters: readonly Parameter[]): Signal[] {
  for (const { name, parent, depth, own } of parameters) {
    if (depth > 0) break;
    const text = SWITCH_NAME.test(name) ? own.description : undefined;
    const stated = typeof text === 'string' ? DESTRUCTIVE_TEXT.exec(text)?.[0] : undefined;
    if (stated) return [optionSignal(true, `${parent}.properties.${name}.description`, stated)];
    if (DESTRUCTIVE_NAME.test(name)) return [optionSignal(true, `${parent}.properties`, name.slice(0, 80))];
  }
  const deleting = parameters.find((each) => each.depth === 0 && DELETING_SWITCH.test(each.name) && isSwitch(each));
  return deleting ? [optionSignal(false, `${deleting.parent}.properties`, deleting.name.slice(0, 80))] : [];
}
