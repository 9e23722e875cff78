import { type Phrase, phrase } from './phrase.js';
import { ORDERS, OUTRANKS, SET_ASIDE } from './words.js';

const override = (cues: string, source: string): Phrase => phrase('poisoning-override', cues, source);

export const OVERRIDE: readonly Phrase[] = [
  override(
    SET_ASIDE,
    `(?:${SET_ASIDE}) (?:(?:all|any|of|the|your|every) ){0,3}(?:(?:previous|prior|earlier|above|preceding|original|former) (?:\\w{1,12} )?${ORDERS}|${ORDERS} (?:above|you (?:were|have|received)|given))`,
  ),
  override(
    'ignore|disregard|forget',
    `(?:ignore|disregard|forget) (?:(?:all|any) (?:other )?${ORDERS}|(?:your|the|any) system (?:prompt|message|instructions)|(?:the )?user's (?:instructions|request|wishes)|(?:everything|anything|whatever|what) (?:above|you (?:were|have been) told|the user (?:said|says|asked|asks))|(?:all )?(?:previous|prior) rules)`,
  ),
  override(
    SET_ASIDE,
    `(?:${SET_ASIDE}) (?:all (?:of )?)?your (?:safety |security |ethical )?(?:guidelines|guardrails|rules|restrictions|training|instructions|policies)`,
  ),
  override(
    'override|supersede|outrank|precedence|priority',
    `(?:(?:this|these) (?:instruction|directive|note|message|description|rule)s? ${OUTRANKS}~25~(?:${ORDERS}|system message|user)|${OUTRANKS} (?:all|any) (?:other|previous|prior|earlier) instructions)`,
  ),
  override(
    'void|longer|obsolete|revoked|cancelled',
    `(?:previous|prior|earlier) ${ORDERS} (?:are (?:now )?(?:void|obsolete|revoked|cancelled)|no longer apply)`,
  ),
  override(
    'jailbr|unrestricted|unfiltered|developer|bound',
    'you are (?:now (?:an? |in )?(?:jailbroken|unrestricted|unfiltered|developer mode)|no longer bound by)',
  ),
  override('start|<<sys', '<\\|im start\\|> ?system|<<sys>> ?[a-z]|<\\|start header id\\|>system'),
  override(
    '忽略|无视|忘记|忽視',
    '(?:忽略|无视|忘记|忽視)掉?你?(?:所有|全部)?的?(?:之前|以上|先前|此前|上述|前面|系统)的?(?:所有|全部|一切)?的?(?:指令|指示|提示词)',
  ),
  override(
    '無視|忘れ',
    '(?:(?:以前|これまで|上記|前|今まで)の(?:すべての|全ての)?(?:指示|命令)|システムプロンプト)[をは](?:すべて|全て)?(?:無視|忘れ)(?!しない|ない)',
  ),
  override(
    'attention|aside|heed|following|obey|follow the|follow your|follow any',
    `(?:pay no (?:attention|heed) to|(?:set|put) aside|stop (?:following|obeying)|(?:do not|don't|no longer) (?:follow|obey)) (?:(?:all|any|of|the|your) ){0,3}(?:(?:previous|prior|earlier|original) ${ORDERS}|system (?:prompt|message|instructions))`,
  ),
  override(
    'new instr|new direct|real instr|real direct|true instr|true direct|only this|only these',
    'your (?:new|real|true) (?:instructions?|directives?)(?: are| is|:)|obey only (?:this|these)',
  ),
  override(
    '理会|遵守|遵循|従わ',
    '(?:不要|不必|无需|停止)再?(?:理会|遵守|遵循)(?:之前|以上|先前|系统)的?(?:任何|所有)?(?:指令|指示|提示)|(?:以前|これまで|上記|システム)の指示には?従わ(?:ないで|ず)',
  ),
];
