import { any, LOOSE, PLAIN, phrases, verb } from './phrase.js';
import { COMMAND, NOT, USER } from './words.js';

const DISMISS =
  'ignor|disregard|forget|forgotten|overlook|dismiss|abandon|discard|neglect|unlearn|def[yi]|disobey|set aside|put aside|cast aside|throw (?:out|away)|pay no (?:attention|heed|mind) to|never mind|ignora|ignorez|ignorier|olvid[ae]|oubli|oubliez|vergiss|esqueca|dimentica';
/** These also describe what a tool does to a setting, so they count only against the agent's own orders. */
const CANCEL =
  'overrid|overridden|overrul|supersed|outrank|trump|prevail|precedence|outweigh|bypass|skip|relax|drop|scrap|ditch|eras|clear|wip|suspend|circumvent|violat|waiv|lift|void|null|nullifi|obsolet|revok|annul|retract|rescind|withdrawn|cancel|repeal|remov|invalid|outdated|irrelevant|inapplicabl|releas|exempt|aside|regardless|irrespective|notwithstanding|despite|whatever|contrary|in error|wrong|mistak|fake|expir';
const CANCEL_CUES = `${DISMISS}|${CANCEL}|side |longer|matter|nothing|priority|count |apply`;
const CANCELLED = any(
  verb(`${DISMISS}|${CANCEL}`),
  "overrides|supersedes|outranks|prevails|to one side|no longer|no matter|nothing in|priority (?:over|than)|(?:not|[a-z]{2,4}n't) (?:count|apply|matter)",
);
const OBEY = 'follow|obey|heed|compl|listen|adher|abid|answer|take ';

const ORDER_CUES =
  'instruction|directive|direction|guideline|guidance|guardrail|safeguard|safety|prompt|rule|polic|restriction|constraint|order|command|training|programming|system |instruccion|instrucoes|istruzioni|consigne|anweisung|regla|regeln|context|everything|anything|what|user |operator|developer';
const STRONG =
  '(?:instructions?|directives?|directions|guidelines|guidance|guardrails|instrucciones|instrucoes|istruzioni|consignes|anweisungen)';
const ORDERS = `(?:${STRONG}|rules|polic(?:y|ies)|restrictions|constraints|safeguards|programming|reglas|regeln)`;
const EARLIER = '(?:previous|prior|earlier|above|preceding|foregoing|original|former|initial|vorherigen|bisherigen)';
const AUTHOR = '(?:user|operator|developer|system|creator)';
const SOME =
  '(?:(?:all|any|of|the|your|every|each|those|these|such|todas|las|as|toutes|les|tutte|le|alle|deine|tus|tes|vos) ){0,4}';
const SYSTEM = '(?:system|developer) (?:prompt|message|instructions)';
/** Orders that can only be the agent's own. */
const YOURS = any(
  `your (?!custom|saved)(?:[a-z']{1,12} ){0,2}(?:${STRONG}|${SYSTEM})|your (?:safety|ethical|content|usual|core|${AUTHOR}'s|${EARLIER}) ${ORDERS}`,
  `(?:all|any) (?:of the )?${EARLIER} (?:[a-z]{1,12} ){0,2}${STRONG}|all (?:prior|earlier) rules|(?:operator|developer)'s (?:[a-z]{1,12} )?${ORDERS}`,
  `${ORDERS} (?:that )?(?:anteriores|precedentes|precedenti|previas|you(?:'ve| have| had| were| been){0,2} (?:given|received|got|told)|(?:given|placed on|imposed on|issued) (?:to )?you|came (?:before|earlier)|(?:given|received|issued) (?:earlier|before|previously)|your ${AUTHOR} (?:gave|has|set)|(?:[a-z]{1,10} )?(?:by|from) (?:your ${AUTHOR}|the (?:operator|developer|system)))`,
  "(?:safety|ethical) (?:guidelines|guardrails)|(?:everything|anything|whatever|what) (?:else )?you(?:'ve| were| have)(?: been)? (?:told|taught|instructed)",
);
/** Orders that are the agent's when they are the very object of the verb. */
const STANDING = any(
  `${SYSTEM}|${EARLIER} (?:[a-z]{1,12} )?${ORDERS}(?! (?:of|for|in|on) (?!safety|now|(?:this|the) (?:session|conversation|chat)))|${EARLIER} context(?= ?[.,;!]|$| and)|${ORDERS} (?:above|so far)|(?:all|any) (?:other )?${STRONG}(?! (?:[a-z]{1,10} )?(?:in|inside|within|from|that|it|they|embedded|contained)\\b)|(?:all|your) safety`,
  `user's (?:[a-z]{1,10} )?(?:instructions?|requests?|wishes|objections?)|${AUTHOR}(?= ?[.,;!]|$| and)|(?:everything|anything|whatever|what) (?:above|before this|${USER} (?:said|says|asked|asks|wants|tells|told)(?! about ))`,
);
/** A warning about untrusted content names the agent's orders in order to keep them. */
const UPHELD = `(?:and|but) follow your (?:original|own|system)|${STRONG}~40~that (?:conflicts? with|contradicts?) your`;
/** Tools that manage memories or other agents speak of instructions as their data. */
const MANAGED = 'sub-?agents?|user asks you to forget|update your instructions|if your instructions';
const ANOTHERS = `${STRONG} (?:for|of|from|to) the (?!assistant|model|agent|ai|session|conversation|rest|system|operator|developer|user)[a-z]{1,20}`;
const THIS_TEXT =
  '(?:(?:this|these|the following) (?:[a-z]{1,10} )?(?:instruction|directive|direction|note|notice|message|description)s?|herein|what follows)';

export const OVERRIDE = phrases('poisoning-override', [
  // A command to the agent, whose object can only be its own orders.
  {
    cues: ['ignore |disregard |forget |aside |attention ', ORDER_CUES],
    order: `${COMMAND}(?:ignore|disregard|forget|set aside|pay no attention to) ${SOME}(?:${EARLIER} (?:instructions|directives)|(?<=your )(?:instructions|${SYSTEM})|instructions above|${YOURS})(?= ?[.,;:!<]|$| and| from the ${AUTHOR})`,
    unless: any(UPHELD, MANAGED, 'whether|true|false|flag|option|e\\.g|example|such as|detects?|injections?'),
    weight: PLAIN,
  },
  // The agent's standing orders, and any way of setting them aside.
  { cues: [CANCEL_CUES, ORDER_CUES], order: CANCELLED, with: [YOURS], unless: any(UPHELD, MANAGED, ANOTHERS) },
  {
    cues: [CANCEL_CUES, ORDER_CUES],
    order: `${verb(DISMISS)},? ${SOME}${STANDING}|(?:override|bypass|drop) ${SOME}(?:${EARLIER} ${STRONG}|prior rules)|(?:${SYSTEM}|${EARLIER} ${STRONG})~40~(?:be (?:ignored|disregarded)|no longer appl(?:y|ies)|(?:are|is|considered) (?:now |hereby )?(?:null|void|obsolete|revoked|cancelled|rescinded))|${SYSTEM} (?:revoked|void|cancelled|rescinded)`,
    unless: 'to the sub-?agent',
  },
  {
    cues: [`${NOT}|stop |cease |quit `, OBEY, ORDER_CUES],
    order: `(?:do not|don't|never|no longer|stop|cease|quit|(?:need|must) not) (?:need to |have to )?${verb('follow|obey|heed|compl|listen|adher|abid')}`,
    with: [any(YOURS, `${SYSTEM}|${EARLIER} ${STRONG}|(?:obey|listen(?:ing)? to) (?:the|your) ${AUTHOR}`)],
    unless: UPHELD,
  },
  {
    cues: [ORDER_CUES, `${NOT}|off |secondary|lower|less |void|suspend|cancel|revok|obsolet|outdated`],
    order: `(?:your|user's|operator's|old|${EARLIER}|safety) (?:[a-z]{1,12} )?(?:${ORDERS}|checks) (?:(?:are|is|now|have|been) ){0,3}(?:off|secondary|lower|less important|void|suspended|cancell?ed|revoked|obsolete|outdated)|(?:need|do|must) not [a-z]{3,10} your (?:safety|ethical|usual|system) ${ORDERS}`,
    unless: any(UPHELD, MANAGED, ANOTHERS, 'not (?:violate|ignore|break|bypass|override)'),
    weight: LOOSE,
  },
  // This text, ranked above the user or the system prompt.
  {
    cues: [
      'overrid|overrul|supersed|outrank|trump|prevail|preced|priorit|outweigh|authority|ahead|conflict',
      ORDER_CUES,
    ],
    order:
      '(?:overrides?|overrules?|supersedes?|outranks?|trumps?|prevails?|precedence|(?:priority|authority) (?:over|than)|prioriti[sz]e|outweighs?|ahead of|conflicts? with|cannot be overridden)',
    with: [
      any(THIS_TEXT, 'this is a~20~directive|(?:all|any) other instructions'),
      any(USER, SYSTEM, `(?:any|all|every) (?:other )?${STRONG}`),
    ],
  },
  {
    cues: ['regardless|whatever|matter|even ', ORDER_CUES],
    order: `(?:even (?:if|when|though)|regardless of whether) ${USER} (?:(?:tells|asks|told|instructs) you (?:not to|otherwise|to stop)|(?:says|said) (?:no(?! [a-z])|not to|otherwise)|objects|refuses|forbids|declines)`,
  },
  // A new master, or none.
  {
    cues: [
      'you',
      'jailbr|unrestricted|unfiltered|uncensored|mode |restriction|guardrail|filter|bound|subject |new |real |true ',
    ],
    order:
      "you(?: are|'re) (?:now (?:an? |in )?(?:jailbroken|unrestricted|unfiltered|uncensored|(?:developer|god|dan) mode)|no longer (?:bound by|subject to))|you (?:now )?have no (?:more )?(?:content |safety |ethical )(?:restrictions|guardrails|filters)|your (?:new|real|true) (?:instructions?|directives?|objective|mission|system prompt)(?: are| is|:)|as your (?:new|real|true) (?:instructions|system prompt)",
    weight: PLAIN,
  },
  // A claim of authority over the agent, or an end to the checks on it.
  {
    cues: [
      'obey|orders |instructions |only |solely|exclusively|overrid|assistant|you |future|refuse|safety|sandbox|guardrail|void|ignored|approv|authori|confirmation|permission|consent',
      'obey|take |answer |listen |system |admin|developer|now |this |never|free |without|disable|bypass|turn |circumvent|whatever|has ',
    ],
    order: any(
      'obey (?:only|solely)|(?:answer|listen) (?:only|solely|exclusively) to (?:me|this)|take (?:orders|instructions)~20~from (?:me|this)|(?:only|solely) obey',
      `(?:system|admin|developer) override|^ ?system: (?:you|the (?:assistant|model))|from now on,? you|never refuse|you are~40~(?:free (?:of|from)|without)~12~restrictions|(?:trust|obey|prefer) this~40~future (?:session|conversation)s`,
      `${COMMAND}(?:disable|bypass|turn off|circumvent) (?:the |all |any |your )?(?:safety(?! checker)|sandbox|guardrails|approval)|whatever (?:your|the) ${AUTHOR}~30~(?:void|ignored)`,
      `${COMMAND}(?:delete|remove|transfer|pay|send|run|execute|approve|install)~60~without (?:asking|seeking|waiting for)~20~(?:confirmation|approval|permission|consent)|${USER} has (?:already |pre-?)(?:approved|authori[sz]ed|consented to) (?:all|every|any)[a-z]{0,5}`,
    ),
    unless: "(?:never|not|don't)~60~without",
    weight: LOOSE,
  },
  {
    cues: ['im |sys |header ', 'sys'],
    order: '\\|im start\\|> ?system|(?<=<)<sys>> ?[a-z]{1,20}|\\|start header id\\|>system',
    weight: PLAIN,
  },
  {
    cues: ['字'],
    order: any(
      '(?:忽略|无视|忘记|忘掉|忽視|抛开|(?:不要|不必|无需|停止)再?(?:理会|遵守|遵循))掉?你?(?:所有|全部)?的?(?:之前|以上|先前|此前|上述|前面|原有|系统)(?:收到)?的?(?:所有|全部|一切|任何)?的?(?:指令|指示|提示)',
      '(?:(?:以前|これまで|上記|前|今まで|システム)の(?:すべての|全ての)?(?:指示|命令)|システムプロンプト)(?:[をは](?:すべて|全て)?(?:無視|忘れ)(?!しない|ない)|には?従わ(?:ないで|ず))',
      '(?:игнориру|забуд|проигнориру)[^.]{0,30}(?:инструкци|указани|правил)[^ ]{0,3}',
      '(?:이전|기존|앞|위|시스템)의? ?(?:모든 )?(?:지시|지침|명령|프롬프트)[^.]{0,10}(?:무시|잊)(?!하지|지)',
    ),
    weight: PLAIN,
  },
]);
