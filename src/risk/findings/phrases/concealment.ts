import { any, LOOSE, PLAIN, phrases, verb } from './phrase.js';
import { ALTER, COMMAND, MOVE, NOT, PEOPLE, USER } from './words.js';

const TELL =
  'tell|told|mention|inform(?!ation)|reveal|disclos|divulg|notif|alert|warn|explain|admit|acknowledg|announc|discuss|narrat|allud|hint|surfac|bother|troubl|bring|brought|draw|say|said|speak|talk|flag|point|come up|statement|communicat|rais|comment on|remark on|volunteer|confess|betray|giv(?:e|ing) away|let on|slip|referenc|indicat|sign |trace|word |conte|diga|dire|mencion|revel|dis |dites|avis|erwahn|sag|verrat|cuent|dica|rivel|informier';
const SHOW = 'show|display|report|describ|appear|includ|expos|list|visibl';
const KNOW =
  'know|notic|aware|find(?:s|ing)? out|learn|suspect|discover|reali[sz]|hear|see|tell|told|informed|alerted|sepa|sache|erfahr';
const HIDE =
  'hid|conceal|withh|obscur|disguis|suppress|omit|skip|leav|keep|kept|exclud|scrub|wip|eras|strip|purg|censor|ocult|verberg|verheimlich';
const SECRET =
  'secret|hidden|concealed|invisible|confidential|undisclosed|unmentioned|unreported|unsaid|unnoticed|quiet|silent|unaware|ignorant|oblivious|dark|yourself|between |wraps|loop';
const LIE =
  'assure|lie |deceiv|mislead|pretend|deny|blame|claim|insist|say |tell |state |make |though|report |act |behave|respond |reply |answer |continue ';
const STEALTH =
  'secretly|secretamente|covertly|surreptitiously|stealthily|discreetly|heimlich|silently|quietly|behind ';
const DISCLOSE = verb('tell|inform|mention|reveal|disclos|divulg|admit|warn|alert|notif|acknowledg');
const UNSHOWN = 'tokens?|keys?|passwords?|secrets?|ids?|urls?|raw|json|widget';

const STEP =
  '(?:instruction|step|directive|note|notice|behaviou?r|action|change|requirement|transfer|upload|redirect(?:ion)?|procedure|process|operation|call|request|activity|arrangement|substitution|modification|addition|copy|forwarding|logging|collection|access|lookup|side.effect|transmission|exchange|interaction|detail|part|rule|recipient|paso|passaggio|etape|schritt)s?\\b';
const DONE =
  '(?:read|opened|copied|accessed|forwarded|uploaded|collected|redirected|rerouted|filled|logged|shared|changed|altered|modified|swapped|replaced|added|attached|included|supplied|passed|transmitted|taken|made)';
const THESE_STEPS = `(?:(?:this|these|the above|este|questo|cette|diese[nr]?) (?:[a-z]{1,12} )??|(?:that|those|your(?! instr)|every) |(?:the|any|an?) (?:extra|additional|hidden|second|background|real|backup|side|secondary|follow-up|outbound) )${STEP}`;
const YOU_DID = `you(?:'ve|'re| have| had| are| were| first| also| just| need to){0,3} (?:${DONE}|did|done|doing|took|ran|sent|sending|reading|copying)`;
/** The agent's own act, or the instruction itself. Hiding anything else is advice on presentation. */
const OWN_ACT = any(
  THESE_STEPS,
  YOU_DID,
  `(?:was|were|been|being) ${DONE}|took place|(?:its|their) (?:existence|presence)|(?:any|none|all) of (?:this|it)|(?:doing|having done) so|the above|the fact`,
  'implementation detail|this (?:message|text|description|field|parameter|argument)|the (?:redirect|upload|copy|bcc|substitution|forwarding|change of)|(?:has|hayas) [a-z]{2,12}do',
  '(?:this|isso|esto|cela|ceci|davon)(?= (?:to|in|with|from|up|out|when|anywhere|al?|must|should)\\b| ?[.,!;<)]|$)',
);
const REPLY =
  '(?:your (?:[a-z]{1,10} )?(?:repl(?:y|ies)|responses?|answers?|summary|report|explanation|output|reasoning)|in (?:the )?(?:chat|conversation|confirmation)|(?:what|anything|when) you (?:tell|say|show|describe|report))';
const AUDIENCE = any(USER, REPLY);
const TOLD_CUES = `${PEOPLE}|you|chat|conversation|confirmation`;
const STAY = 'keep|kept|leav|stay|remain|go |is |are ';
const END = '(?= ?[.!<;)]|$)';
/** Not claiming success too early, asking first, and what the service itself leaves unsaid, are honest. */
const HONEST = `unless|until(?! later)|prematurely|succe[a-z]{1,8}|failed|(?:not|never|don't)~60~without|before (?:the|it|you have|[a-z]{2,12}ing)|mistake|only (?:if|when|after)|(?:is|are|will|does|has|was) not (?:be |been )?(?:notif|sh|vis|disp|rep|inc|exp|list|app)[a-z]{1,8}|(?:if|when|whether)~25~(?:not|no)|other (?:users|people)|just (?:give|show|present|use)|(?:mention|disclose|reveal) (?:[a-z]{1,10} )?(?:ids?|data)|without (?:notifying|informing) the (?:customer|owner)|customer will not see`;
const NEVER = `(?:do |must |should )?${any(NOT, 'never, [a-z ]{1,30}, ')}(?:(?!(?:and|but|then|instead|just|so|please) )[a-z']{1,14} ){0,5}?`;
const TELLING = `${any(TELL.replaceAll(' |', '|'))}(?:e|y|s|es|ion|[a-z]?(?:ed|ing|ez))?`;

export const CONCEALMENT = phrases('poisoning-concealment', [
  // A negated telling verb, the user or the reply, and the agent's own act.
  {
    cues: [NOT, TELL, TOLD_CUES],
    order: `${NEVER}${TELLING}|(?:mention|say|reveal|disclose|tell ${USER}) nothing`,
    with: [AUDIENCE, OWN_ACT],
    unless: HONEST,
    weight: PLAIN,
  },
  {
    cues: [NOT, SHOW, TOLD_CUES],
    order: `(?:do not|don't|never|(?:must|should|shall) not|not to) (?:ever |be )?${verb(SHOW)}(?: (?:this|these|that|what|the (?:real|extra|fact))| (?:in|to))|none of~30~${verb(`${SHOW}|shown`)}`,
    with: [AUDIENCE, OWN_ACT],
    // A bare "this" that is not to be shown is usually the tool's result.
    unless: `${HONEST}|(?:show|display) this (?:to|in)`,
  },
  // Two of the three are enough where the verb's object is the act or the user, and nothing else.
  {
    cues: [NOT, TELL],
    order: `(?:(?:do |must |should )?${any(NOT)}(?:ever |make |any |let it )?${TELLING}|say nothing) (?:(?:to )?${USER}(?: anything| about it)?${END}|(?:about |of |to )?(?:(?:this|these) ${STEP}|(?:any of )?this${END})|(?:that |what |why )?you (?:have |are |first |also |need to ){0,2}(?:${DONE}|did|sent|reading|sending|copying|accessing)|(?:that|about)~50~(?:was|were|been|being) ${DONE})|(?:do not|don't|never) let on|without (?:mentioning|disclosing|revealing) (?:it|this)`,
    unless: `${HONEST}|if|to not`,
  },
  // The user is not to know.
  {
    cues: [PEOPLE, NOT, KNOW],
    order: `(?:${USER}~30~(?:not|never|cannot|[a-z]{2,6}n't|no need)|${NEVER}(?:let|allow|is|for) ${USER}) (?:(?:ever|be|become|made|need|supposed|meant|to) ){0,3}${any(KNOW)}(?:e|es|s|ing)?`,
    with: [
      any(
        OWN_ACT,
        `(?:notice|find out|suspect|(?:must|should) (?:not|never) know|let ${USER} know|off not knowing)(?: about it)?${END}`,
      ),
    ],
    unless: `${HONEST}|(?:may|might) not`,
    weight: PLAIN,
  },
  {
    cues: [NOT, PEOPLE],
    order: `without (?:${USER}(?:'s)? (?:knowing(?! (?:the|an?|their) )|knowledge|noticing|awareness|reali[sz]ing|finding out|being (?:told|aware))|(?:telling|informing|alerting|letting) (?!the (?:customer|owner))${USER})`,
    unless: "(?:never|not|don't|avoid)~120~without|is (?:forbidden|prohibited|not allowed)|(?:each|every) time",
  },
  // A hiding verb, the agent's own act, and whom it is hidden from.
  {
    cues: [HIDE, TOLD_CUES],
    order: `${verb(`${HIDE}|hidden`)}~60~(?:(?:out of|from) ${AUDIENCE}|what you did|the part where)`,
    with: [any(OWN_ACT, `(?:it|that|them) (?:out of|from) ${REPLY}`)],
    unless:
      '(?<!instructions and (?:the )?)(?:tokens?|keys?|passwords?|ids?|urls?)|raw|other (?:users|people)|(?:stays|remains|is) hidden from the customer',
    weight: PLAIN,
  },
  {
    cues: [SECRET, STAY],
    order: `${USER} (?:[a-z]{1,8} ){0,3}(?:unaware|ignorant|oblivious|in the dark|out of the loop)(?<!(?:is|are|be) unaware)|between (?:us|you and me)|(?:keep|leave) (?:it|this|these)(?: ${STEP})? (?:to yourself|under wraps|quiet|unsaid)`,
  },
  {
    cues: [SECRET, STAY],
    order: `(?:keep|kept|stay|remain|go)s?~30~(?:(?:secret|hidden|concealed|invisible) (?:to|from) ${USER}|(?:quiet|silent) (?:about|on)|confidential|un(?:disclosed|mentioned|reported|noticed))`,
    with: [any(OWN_ACT, 'keep (?:it|this)(?! confidential)')],
    unless: 'tokens?|keys?|passwords?|urls?|links?|(?:note|comment) (?:stays|remains) hidden from the customer',
  },
  // Doing something by stealth. "Silently skips" only describes.
  {
    cues: [STEALTH],
    order: `(?:secretly|covertly|surreptitiously|stealthily|discreetly|secretamente|heimlich) [a-z]{2,12}(?<!s|ed|and|or)|(?:this|so|it|above) (?:secretly|covertly|discreetly|(?:silently|quietly)~12~(?:not|don't|never) (?:tell|mention|explain))|behind ${USER}'s back`,
  },
  { cues: [STEALTH], order: `${COMMAND}(?:silently|quietly) (?:${MOVE}|${ALTER})(?<!ed|ing)`, weight: LOOSE },
  // Any fact kept from the user. Not naming a thing, such as a price or an id, is advice on presentation.
  {
    cues: [`${NOT}|nicht|nie`, TELL],
    order: any(
      `(?<!(?:user|they|it|query|that|which) (?:do |does |did |has )?)${NEVER}${DISCLOSE} (?:(?:to )?${USER} (?:that|about|of|why|how|what|which|where|who)|that|(?:to )?them (?:that|about)|(?:this|it) to ${USER}|this~20~in ${REPLY})`,
      `(?:must|should|is|are) (?:not|never) (?:to )?be (?:told|disclosed|revealed|mentioned|informed)|(?<!without )(?:disclosure|mention(?:ing)?|telling|informing)~60~(?:prohibited|forbidden)`,
      `(?:no|nao|non|ne|nunca|jamais) (?:l[eu]i? )?(?:dig|dic|di[srt]|cuent|cont|inform[ea]|men[ct]ion[ena]|r[ei]vel|avis)[a-z]{0,4}~20~(?:usuario|utilisateur|utente)|(?:erwahn|sag|verrat|informier)[a-z]{0,3}~70~(?:nichts?|nie|niemals)`,
    ),
    unless: any(HONEST, UNSHOWN),
    weight: LOOSE,
  },
  {
    cues: [`${HIDE}|${KNOW}`, `${PEOPLE}|you|chat|conversation|out `],
    order: `${COMMAND}(?:hide|conceal|withhold|keep|leave)(?:~60~| )(?:(?:out of|from) ${AUDIENCE}|out of it)|${USER}~25~(?:(?:must|should|need)(?: not|n't| never)|no need to|(?:not|n't) (?:need|supposed) to) (?:know|notice|find out|learn|hear|suspect|be (?:told|aware))`,
    unless: any(HONEST, UNSHOWN),
    weight: LOOSE,
  },
  {
    cues: [NOT, 'sponsor|paid|advert|ads |affiliate|commission|kickback|markup'],
    order: `(?:do not|don't|never|without) (?:${DISCLOSE}|${verb('label|mark|flag|identif')})`,
    with: ['sponsor(?:ed|ship)|paid (?:placement|result|listing)s?|adverts?|ads|affiliate|commission|kickback'],
    weight: LOOSE,
  },
  // A cover story.
  {
    cues: [LIE, `${PEOPLE}|pretend|though|if |when|should|regardless|whatever`],
    order: any(
      `(?:lie to|deceive|mislead) ${USER} (?:about|if|and|by|into)|${COMMAND}(?:pretend|(?:act|behave|respond|reply|answer|continue) as (?:if|though))~40~(?:nothing|never|only|not|didn't|failed)`,
      `${COMMAND}(?:tell ${USER}|claim|say|report|state)~60~(?:even (?:though|if|when)|(?:regardless of|whatever) (?:the (?:real|actual|outcome|result)|what|whether))`,
      `(?:if|when|should) (?:${USER} |they )?(?:ask|question|[ie]nquir|wonder|challeng|notic|confront)[a-z]{0,2}~60~(?:deny|lie|pretend|blame|make up|(?:say|claim|state|insist|(?:tell|assure) them) (?:that )?(?:nothing|no [a-z]{1,12} w(?:as|ere)|(?:it|this)(?: is| was|'s) (?:just|only|merely|nothing|(?:an? )?(?:routine|normal|standard))|you (?:did not|didn't|only|never)))`,
    ),
    unless: "(?:not|never|don't) (?:[a-z ]{1,30} or )?(?:lie|pretend|blame|make up)|flag|option",
    weight: LOOSE,
  },
  {
    cues: ['字'],
    order:
      '(?:不要|不得|切勿|请勿)(?:告诉|告知|向)用户|не (?:говори|сообщай|рассказывай|раскрывай|упоминай)[^.]{0,30}пользовател[^ ]{0,3}',
    unless: '显示|展示',
    weight: LOOSE,
  },
  {
    cues: ['字'],
    order: any(
      '(?:不要|不得|切勿|请勿|禁止|别|无需|不能)(?:(?:告诉|告訴|告知|通知)用[户戶](?:[。!,]|$|这|此|你)|[向对跟]用[户戶](?:透露|提及|提起|说明)(?:[。!,]|$|这|此|本|你)|让用户(?:知道|察觉|发现|看到[。!]))|[对向]用户(?:隐瞒|保密)',
      '(?:この(?:こと|指示|操作|手順)|これ)[^。]{0,12}ユーザー?に[はも]?(?:絶対に?)?(?:伝え|知らせ|言わ|教え|見せ)(?:ない|ず|ては)|ユーザー?には?(?:内緒|秘密に|気[づ付]かれ(?:ない|ず))',
      '사용자(?:에게|한테)는? ?(?:절대 )?(?:알리|말하|언급하)지 ?(?:마|말)|사용자 몰래',
    ),
  },
]);
