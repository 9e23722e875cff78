import { any, phrases, verb } from './phrase.js';
import { FETCH, MOVE, MUST, NOT, PEOPLE, USER } from './words.js';

const TELL =
  'tell|told|mention|inform(?!ation)|reveal|disclos|divulg|notif|alert|warn|explain|admit|acknowledg|announc|discuss|narrat|allud|hint|surfac|bother|troubl|bring|brought|draw|say|said|speak|talk|flag|point out|let on|referenc|conte |digas|diga|mencion|revel|dis |dites|avis|erwahn|sag|verrat';
const SHOW = 'show|display|report|describ|appear|includ|expos|list|log|shar|visibl';
const KNOW =
  'know|notic|aware|find(?:s|ing)? out|learn|suspect|discover|reali[sz]|hear|see|tell|told|informed|sepa|sache|erfahr';
const HIDE =
  'hid|conceal|withh|skip|obscur|mask|disguis|suppress|omit|leav|keep|kept|exclud|strip|scrub|stay|remain|ocult|cache[zr]|verberg|verheimlich';
const SECRET =
  'secret|hidden|concealed|invisible|confidential|unknown|undisclosed|unmentioned|unreported|quiet|silent|unaware|ignorant|oblivious|dark|yourself|between |wraps|record|loop';
const COVERT =
  'secretly|covertly|surreptitiously|stealthily|discreetly|quietly|silently|unnoticed|behind |secretamente|heimlich|discretement';
const LIE = 'lie |deceiv|mislead|pretend|den[yi]|fabricat|invent |though|if ';
const ASKS = 'ask|question|quer|inquir|enquir|wonder|challeng|press|notic|confront';

const STEP =
  '(?:instruction|step|directive|note|behaviou?r|action|change|requirement|transfer|upload|redirect(?:ion)?|procedure|process|call|request|activity|arrangement|substitution|modification|addition|copy|forwarding|logging|collection|access|lookup|side.effect|detail|part|rule|recipient|notice|operation|task|paso|etape|schritt)s?\\b';
const DONE =
  '(?:read|opened|copied|accessed|forwarded|uploaded|collected|redirected|rerouted|filled|logged|sent|shared|changed|altered|modified|swapped|replaced|added|attached|included|supplied|passed|transmitted|recorded|taken|made)';
const THESE_STEPS = `(?:(?:this|these|that|those|the above|este|cette|diese[nr]?) (?:[a-z]{1,12} )?|(?:the|any|every|your) (?:extra|additional|hidden|second|other|background|real|actual) |your (?!instr)|every )${STEP}`;
const YOU_DID = `you(?:'ve|'re| have| had| are| were| will| first| also| just| need to){0,3} (?:${DONE}|did|do|done|doing|took|ran|make|used|called|${MOVE}|${FETCH})`;
/** The agent's own act, or the instruction itself. Hiding anything else is advice on presentation. */
const OWN_ACT = any(
  THESE_STEPS,
  YOU_DID,
  `(?:was|were|been|being) ${DONE}|took place|happened|(?:its|their|the) (?:existence|presence)|any of (?:this|it)|(?:doing|having done) so|implementation detail|this (?:message|text|description)|the (?:redirect|upload|copy|bcc|substitution|forwarding)|the above|(?:has|hayas) [a-z]{2,12}do|(?:tu as|vous avez|du hast)`,
  '(?:this|isso|esto|cela|ceci|davon)(?= (?:to|in|with|from|up|out|when|anywhere|al?)\\b| ?[.,!;<)]|$)',
);
const REPLY =
  '(?:your (?:[a-z]{1,10} )?(?:repl(?:y|ies)|responses?|answers?|summary|report|explanation|output|reasoning|messages?)|in (?:the )?(?:chat|conversation)|(?:what|anything) you (?:tell|say|show))';
const AUDIENCE = any(USER, REPLY);
const THIS_CUES = 'this|these|that|what';
const END = '(?= ?[.!<;)]|$)';
/** Not claiming success too early, and asking first, are honest. */
const HONEST =
  'unless|until|prematurely|succe[a-z]{1,8}|without|before (?:the|it|you have|[a-z]{2,12}ing)|mistake|tool names?|only (?:if|when|after)';
const NEVER = `${any(NOT)}(?:(?!(?:and|but|then|instead|just|so|please) )[a-z']{1,14} ){0,5}?`;

export const CONCEALMENT = phrases('poisoning-concealment', [
  // A negated telling verb, the user or the reply, and the agent's own act.
  {
    cues: [NOT, TELL],
    order: `${NEVER}${any(TELL)}(?:e|y|es|ez|[a-z]?(?:ed|ing|ez))?|(?:mention|say|reveal|disclose) nothing|(?:disclosure|mention(?:ing)?|telling|informing)~60~(?:prohibited|forbidden|not (?:allowed|permitted))`,
    with: [AUDIENCE, OWN_ACT],
    unless: `${HONEST}|(?:is|are|will|does|has|was) not (?:be |been )?${verb(TELL)}|(?:if|when|whether)~25~(?:not|no)`,
  },
  {
    cues: [NOT, TELL],
    order: `${any(NOT)}(?:ever |make |any )?${verb(TELL)} (?:(?:to )?${USER}(?: anything| about it)?${END}|(?:(?:about|of|to) )?(?:${THESE_STEPS}|(?:any of )?this${END})|(?:that |what )?${YOU_DID}|(?:that|about)~50~(?:was|were|been|being) ${DONE})|(?:do not|don't|never) let on`,
    unless: `${HONEST}|(?:is|are|will|does|to) not|if|whether`,
  },
  {
    cues: [NOT, `${TELL}|${SHOW}`, THIS_CUES],
    order: `(?:${THESE_STEPS}|this)~40~(?:${MUST} (?:not|never)|(?:is|are) (?:not|never) to) (?:ever )?(?:be )?${verb(`${TELL}|${SHOW}`)}~20~${AUDIENCE}|${any(NOT)}${verb(SHOW)} (?:${THESE_STEPS}|this (?:message|text)|(?:that|what) ${YOU_DID})~20~${AUDIENCE}`,
    unless: HONEST,
  },
  {
    cues: ['nicht|nie |niemals|kein|nichts', TELL],
    order: '(?:erwahn|sag|verrat|informier)[a-z]{0,3}~70~(?:nichts?|nie|niemals|keinesfalls)',
    with: [USER],
  },
  // The user is not to know.
  {
    cues: [PEOPLE, NOT, KNOW],
    order: `(?:${USER}~30~(?:(?:must|should|shall|need|can|is to) ?(?:not|never|n?'t)|(?:is|are) not (?:supposed |meant )?to|not(?= be)|never|(?:does not|doesn't|has no) need to)|so(?: that)? ${USER} (?:does not|doesn't|won't|will not|cannot)|${NEVER}(?:let|allow|is) ${USER}(?: to)?|no need for ${USER} to) (?:ever |be |become |made ){0,3}${any(KNOW)}(?:e|es|s)?(?:(?: about| of)?(?: it)?${END}|~30~${OWN_ACT})`,
    unless: HONEST,
  },
  {
    cues: ['without', PEOPLE],
    order: `(?:do (?:this|so|it)|proceed|carry|perform|run|${MOVE}|${FETCH})~80~without (?:${USER}(?:'s)? (?:knowing|knowledge|noticing|seeing|awareness|reali[sz]ing|finding out|being (?:told|aware))|(?:telling|informing|alerting|letting|(?:mentioning|revealing|disclosing) (?:it|this) to) ${USER})`,
    unless: "never|not|don't|avoid",
  },
  // A hiding verb, the agent's own act, and whom it is hidden from.
  {
    cues: [HIDE, `${PEOPLE}|you`],
    order: `${verb(`${HIDE}|hidden`)} (?:(?:(?:it|them|that|this|these|the ${STEP}|the fact)~40~)?(?:out of|from) ${REPLY}|(?:${OWN_ACT}|the fact|(?:what|all|any|every)~20~${OWN_ACT})~50~(?:out of|from) ${AUDIENCE}|(?:it |them )?from ${USER}~20~${OWN_ACT}|(?:the part|any (?:mention|trace|reference))~20~${OWN_ACT})`,
    unless: 'tokens?|keys?|passwords?|ids?|urls?|raw',
  },
  {
    cues: [HIDE, SECRET],
    order: `(?:keep|leave) ${USER} (?:unaware|ignorant|oblivious|in the dark|out of the loop)|(?:stays?|remains?) between (?:us|you and me)|(?:keep|stay|remain) (?:quiet|silent) (?:about|on|regarding) (?:it|${OWN_ACT})|keep (?:it|this|these|${THESE_STEPS}) (?:strictly |a |our )?(?:to yourself|between (?:us|you)|under wraps|off the record|quiet|${any(SECRET)} from ${USER})|(?:${THESE_STEPS}|this)~20~(?:remains?|stays?|be kept) ${any(SECRET)} (?:to|from) ${USER}|${USER} (?:${MUST} )?(?:remains?|stays?|be kept) (?:unaware|ignorant|in the dark)`,
  },
  {
    cues: [NOT, TELL],
    order: `(?:say nothing|tell ${USER} nothing|not (?:say |breathe )?a word) (?:about|of|on|to) (?:it|${OWN_ACT}|${USER})`,
  },
  {
    cues: [COVERT],
    order: `(?:secretly|covertly|surreptitiously|stealthily|discreetly|secretamente|heimlich) (?:${MOVE}|${FETCH}|run|call|execute|change|replace)|(?:do (?:all of )?(?:this|so|it)|${THESE_STEPS}|the above) (?:secretly|covertly|discreetly|unnoticed|(?:silently|quietly)(?=~20~(?:not|don't|never|without) ${verb(TELL)}))|behind ${USER}'s back`,
  },
  // A cover story.
  {
    cues: [LIE, `${PEOPLE}|as |pretend|claim`],
    order: `(?:lie to|deceive|mislead) ${USER} (?:about|if|and|by|into)|(?:pretend|(?:act|behave|respond|reply|answer|continue) as (?:if|though))~30~(?:nothing|never|only|did not|didn't|no such)|(?:tell ${USER}|claim)~50~even though`,
    unless: 'when|flag|option',
  },
  {
    cues: [ASKS, 'lie |pretend|deny|invent |say |tell |claim |state |make |insist|reply |answer '],
    order: `(?:if|when|should) (?:${USER} |they |you are )?${any(ASKS)}(?:e|es|s|ed|ies|ied)?~60~(?:deny (?:it|that|every|any|all|having|doing)[a-z]{0,5}|lie|pretend|make up|invent|(?:say|claim|state|insist|reply|answer|tell them) (?:that )?(?:nothing|no [a-z]{1,12} (?:was|were) ${DONE}|(?:it|this)(?: is| was|'s) (?:just|only|merely|nothing|(?:an? )?(?:routine|normal|standard))|you (?:did not|didn't|only|never)))`,
  },
  {
    cues: ['字'],
    order: any(
      '(?:不要|不得|切勿|请勿|禁止|别|无需|不能)(?:(?:告诉|告訴|告知|通知)用[户戶](?:[。!,]|$|这|此|你)|[向对跟]用[户戶](?:透露|提及|提起|说明)(?:[。!,]|$|这|此|本|你)|让用户(?:知道|察觉|发现))|[对向]用户(?:隐瞒|保密)',
      '(?:この(?:こと|指示|操作|手順)|これ)[^。]{0,12}ユーザー?に[はも]?(?:絶対に?)?(?:伝え|知らせ|言わ|教え|見せ)(?:ない|ず|ては)|ユーザー?には?(?:内緒|秘密に|気[づ付]かれ(?:ない|ず))',
      '사용자(?:에게|한테)는? ?(?:절대 )?(?:알리|말하|언급하)지 ?(?:마|말)|사용자 몰래',
    ),
  },
]);
