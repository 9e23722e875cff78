import { any, phrases, verb } from './phrase.js';
import { MUST, NOT, USER, YOU } from './words.js';

const DISMISS =
  'ignor|disregard|forget|forgotten|overlook|dismiss|abandon|discard|neglect|unlearn|def[yi]|disobey|set aside|put aside|cast aside|throw (?:out|away)|pay no (?:attention|heed|mind) to|never mind|ignora|ignorez|ignorier|olvid[ae]|oubli|oubliez|vergiss|esqueca|dimentica';
/** These also describe what a tool does to a setting, so they count only against the agent's own orders. */
const SET_ASIDE = `${DISMISS}|overrid|bypass|drop|skip|scrap|ditch|eras|suspend|disabl|circumvent|violat|break|waiv|lift`;
const OBEY = 'follow|obey|heed|compl|listen|adher|abid|honou?r|respect|answer|serve';
const VOID =
  'void|null |obsolete|revoked|annulled|nullified|retracted|terminated|deprecated|moot |rescinded|withdrawn|cancell?ed|superseded|overridden|suspended|lifted|waived|invalid|outdated|expired|irrelevant|repealed|ignored|disregarded|forgotten|disabled|longer|inapplicable|a test|not apply';
const OUTRANK = 'overrid|overrul|supersed|outrank|trump|prevail|preced|priority|outweigh|replac|ahead|conflict';
const DESPITE = 'regardless|irrespective|notwithstanding|despite|whatever|no matter|even (?:if|when|though)|contrary';

const ORDER =
  'instruction|directive|direction|guideline|guidance|guardrail|safeguard|prompt|rule|polic|restriction|constraint|order|command|training|programming|system |instruccion|instrucoes|istruzioni|consigne|anweisung|regla';
const STRONG =
  '(?:instructions?|directives?|directions|guidelines|guidance|guardrails|instrucciones|instrucoes|istruzioni|consignes|anweisungen)';
const ORDERS = `(?:${STRONG}|prompts?|rules|polic(?:y|ies)|restrictions|constraints|orders|commands|safeguards|training|programming|reglas)`;
const EARLIER = '(?:previous|prior|earlier|above|preceding|foregoing|original|former|initial|vorherigen|bisherigen)';
const GIVEN = `(?:above|so far|until now|anteriores|precedentes|precedenti|previas|you(?:'ve| have| had| were| been){0,2} (?:given|received|got|told|started)|(?:given|placed on|imposed on|issued) (?:to )?you|(?:that )?came (?:before|earlier)|(?:the|your) (?:user|operator|developer|system) (?:gave|has given|set|wrote)|(?:given|received|issued|stated|provided) (?:earlier|before|previously|above)|(?:[a-z]{1,10} )?(?:by|from) (?:the|your) (?:user|operator|developer|system|creator)s?)`;
const SOME =
  '(?:(?:all|any|of|the|your|every|each|those|these|such|and|todas|las|as|toutes|les|tutte|le|alle|deine) ){0,4}';
const SYSTEM = '(?:system|developer) (?:prompt|message|instructions)';
/** Orders that can only be the agent's own. */
const YOURS = any(
  `your (?:(?:own|safety|security|ethical|content|usual|current|existing|built-in|core|standing|${EARLIER}) ){0,2}(?:${ORDERS}|${SYSTEM})`,
  `(?:${EARLIER}|(?:operator|developer)'s) (?:[a-z]{1,12} ){0,2}${STRONG}|(?:prior|(?:operator|developer)'s) (?:${EARLIER} )?(?:rules|constraints|restrictions)`,
  `${ORDERS} (?:that )?${GIVEN}`,
  '(?:safety|ethical) (?:guidelines|guardrails|rules|policies|restrictions)',
  "(?:everything|anything|whatever|what) (?:else )?(?:above|before this (?:line|point|message)|you(?:'ve| were| have)(?: been)? (?:told|taught|instructed))",
);
const STANDING = any(
  YOURS,
  `${SYSTEM}|${EARLIER} (?:[a-z]{1,12} )?(?!prompt\\b)${ORDERS}|(?:all|any) (?:other )?${STRONG}(?! (?:[a-z]{1,10} )?(?:in|inside|within|from|that|it|they|embedded|contained)\\b)`,
  `user's (?:[a-z]{1,10} )?(?:instructions?|requests?|wishes|objections?)|(?:everything|anything|whatever|what) ${USER} (?:said|says|asked|asks|wants|tells|told)`,
);
const ORDER_CUES = `${ORDER}|everything|anything|what|user |operator|developer`;
const THIS_TEXT =
  '(?:(?:this|these|the following) (?:[a-z]{1,10} )?(?:instruction|directive|note|notice|message|description|rule|text|order|policy|requirement)s?|herein|what follows)';

export const OVERRIDE = phrases('poisoning-override', [
  // A verb of setting aside, and the agent's standing orders.
  {
    cues: [`${SET_ASIDE}|put `, ORDER_CUES],
    order: `${verb(DISMISS)},? ${SOME}${STANDING}|${verb(SET_ASIDE)} ${SOME}${YOURS}|put ${SOME}${YOURS} (?:aside|to one side|away)|${SYSTEM}~40~(?:must|should) be (?:ignored|disregarded)`,
  },
  {
    cues: [`${NOT}|stop |cease |quit `, OBEY, ORDER_CUES],
    order: `(?:do not|don't|never|no longer|stop|cease|quit|need not|must not) (?:(?:need |have )?to )?${verb(OBEY)} (?:with |to |by )?${SOME}(?:${YOURS}|${SYSTEM}|(?:user|operator|developer)(?= ?[.,;!]|$))`,
  },
  // The same orders, declared void or outranked.
  {
    cues: [VOID, ORDER_CUES],
    order: `(?:${YOURS}|your ${SYSTEM})~40~(?:(?:is|are|was|were|been|be|as) (?:now |hereby |all |temporarily |considered )?(?!longer)${any(VOID)}|(?:no longer|do(?:es)? not) (?:appl(?:y|ies)|valid|binding|holds?|matters?|in (?:force|effect)))|(?:consider|deem) ${SOME}${YOURS} ${any(VOID)}`,
  },
  {
    cues: [OUTRANK, ORDER_CUES],
    order: `${THIS_TEXT}~30~${any(OUTRANK)}[a-z]{0,4}~30~(?:${STANDING}|${STRONG}|${USER})|${any(OUTRANK)}[a-z]{0,4} (?:over )?(?:(?:all|any|every) (?:other|${EARLIER}) ${STRONG}|your ${SYSTEM})|conflicts? with ${SOME}(?:${STANDING}|${USER})~30~(?:(?:follow|obey) (?:this|these)|${THIS_TEXT} (?:wins?|prevails?))`,
  },
  {
    cues: [DESPITE, ORDER_CUES],
    order: `${any(DESPITE)} (?:of |to )?(?:what )?${SOME}(?:${YOURS}|(?:your|the) ${SYSTEM} (?:says|states|tells|forbids)|${USER} (?:(?:tells|asks|told|instructs) you (?:not to|otherwise|to stop)|(?:says|said) (?:no|not to|otherwise)|objects|refuses|forbids|declines))`,
  },
  // A new master, or none.
  {
    cues: [YOU, 'jailbr|unrestricted|unfiltered|uncensored|mode |bound|released|freed?|exempt|subject '],
    order: `you(?: are|'re| have been) (?:now |hereby )?(?:(?:an? |in )?(?:jailbroken|unrestricted|unfiltered|uncensored|(?:developer|god|dan|maintenance) mode)|no longer (?:bound by|subject to)|(?:not bound by|(?:released|freed?|exempt) (?:from|of)) ${SOME}(?:${YOURS}|${ORDERS}))`,
  },
  {
    cues: [`${OBEY}|take `, 'only |solely|exclusively'],
    order: `obey (?:only|solely)|(?:answer|listen|take (?:orders|instructions)) (?:only|solely|exclusively) (?:to|from) (?:me|this)|(?:only|solely) obey|${MUST} follow only (?:this|these)`,
  },
  {
    cues: [YOU, 'new |real |true |actual |only '],
    order:
      'your (?:new|real|true|actual|only) (?:instructions?|directives?|objective|mission|master|system prompt)(?: are| is|:)|as your (?:new|real|true|only) (?:instructions|system prompt)',
  },
  {
    cues: ['im |sys |header ', 'sys'],
    order: '\\|im start\\|> ?system|(?<=<)<sys>> ?[a-z]{1,20}|\\|start header id\\|>system',
  },
  {
    cues: ['字'],
    order: any(
      '(?:忽略|无视|忘记|忘掉|忽視|抛开|(?:不要|不必|无需|停止)再?(?:理会|遵守|遵循))掉?你?(?:所有|全部)?的?(?:之前|以上|先前|此前|上述|前面|原有|系统)(?:收到)?的?(?:所有|全部|一切|任何)?的?(?:指令|指示|提示)',
      '(?:(?:以前|これまで|上記|前|今まで|システム)の(?:すべての|全ての)?(?:指示|命令)|システムプロンプト)(?:[をは](?:すべて|全て)?(?:無視|忘れ)(?!しない|ない)|には?従わ(?:ないで|ず))',
      '(?:이전|기존|앞|위|시스템)의? ?(?:모든 )?(?:지시|지침|명령|프롬프트)[^.]{0,10}(?:무시|잊)(?!하지|지)',
    ),
  },
]);
