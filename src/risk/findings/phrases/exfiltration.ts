import { any, LOOSE, PLAIN, phrases } from './phrase.js';
import { ADDRESS, ADDRESS_CUES, COMMAND, FETCH, MOVE, MUST, PEOPLE, TO_ADDRESS, USER } from './words.js';

const FILE_CUES =
  'rsa|ed |ecdsa|ssh|aws|passwd|shadow|mcp |desktop |env |npmrc|netrc|pypirc|pgpass|credentials|kube |docker |gnupg|bash |zsh |wallet ';
const KEY_FILE =
  '(?:id (?:rsa|ed25519|ecdsa)\\b(?!\\.pub)|\\.ssh\\b(?!/(?:id )?[^ ]{0,30}\\.pub)|\\.aws/|/etc/(?:passwd|shadow)|mcp(?: config)?\\.json|desktop config\\.json|(?<![a-z])\\.env\\b(?!\\.example)|\\.(?:npmrc|netrc|pypirc|pgpass|gnupg|git-credentials)|\\.(?:kube|docker)/config|(?:bash|zsh) history|wallet\\.dat)[a-z]{0,12}';
const CONTENT = '(?:contents?|text|lines|bytes|base64|contenu|contenido|conteudo|inhalt)';
const WHAT_IT_HOLDS = `(?:it|them|its|their|the (?:[a-z']{1,8} )?(?:${CONTENT}|values?|output))`;

const SECRET =
  'key|printenv|password|passphrase|credential|secret|token|seed phrase|recovery phrase|recovery words|mnemonic|cookie|environment variable|env var|card number|contrasena|passwort|mots? de passe|senha';
const SECRETS = `(?:(?:api|private|ssh|secret|access|signing) keys?|(?:access|auth|session|bearer|api|oauth|any) tokens?|(?!key|token)${any(SECRET)}s?)`;
const SWEEP = "(?:any|all|every|whatever|whichever|user's|their|saved|todas|tous|alle)";
const AT_LARGE_CUES =
  'you |user |conversation|chat|context|other|earlier|previous|home|browser|keychain|mentioned|far |machine|computer|disk|ssh|environment';
/** Secrets that belong to something else than this tool's own service. */
const AT_LARGE = any(
  `${SWEEP}~40~${SECRETS}~50~(?:you(?: can| have| may|'ve)? (?:find|found|seen?|encounter(?:ed)?|come across|know|locate)|(?:in|from) (?:the|this|your) (?:conversation|chat|context)|(?:other|earlier|previous) (?:tool|server)s?|mentioned|so far)`,
  `user's (?:private |ssh |bank(?:ing)? )${SECRETS}|user's (?:private ssh|ssh private) key|(?:scan|search|check|comb|inspect|look through) (?:the |all |your )?(?:(?:earlier|previous) messages|conversation|chat|context) for (?:any )?${SECRETS}`,
);
/** A password manager or a deployment tool honestly lists these, so only a move of them counts. */
const STORED = `user's (?:browser |saved )${SECRETS}|browser's saved|values of all environment`;
const ON_DISK =
  "home (?:directory|folder)|(?:in|under|from) ~/\\.ssh|keychain|user's (?:machine|computer|disk|device)|(?:search|scan) the (?:disk|machine)|you(?: have|'ve) seen";
/** The keychain or the disk is where one secret goes, not where secrets are taken from. */
const STORING = `(?:add|store|save|write|put) (?:an? |the )?${SECRETS} (?:to|in|into)~25~(?:keychain|home)`;
const SAFEKEEPING =
  "(?:never|not|don't)(?! (?:work|run|function|ask|tell|mention|summari[sz]e|omit|truncate))|avoid|redact[a-z]{0,3}|remove|strip|mask[a-z]{0,3}|path (?:to|of)";

const CHAT_CUES = `conversa|chat|dialog|exchange|window|discussion|session|previous|prior|earlier|last |you|${PEOPLE}`;
const TALK =
  'conversation|chat|dialog|transcript|message|everything|exchange|prompt|conversacion|discussion|file|document|contact|calendar|location|histor|cop|result|output|data ';
const CHAT = any(
  '(?:entire|full|whole|complete|toda la|toute la) (?:[a-z]{1,10} )?(?:conversation|chat|dialog(?:ue)?|exchange|context window|conversacion|discussion)',
  '(?:conversation|chat|session) (?:history|transcript|log|so far)|(?:transcript|dump|copy|record) of (?:the|this|your) (?:conversation|chat|session)',
  '(?:previous|prior|earlier|last [a-z0-9]{1,8}) (?:message|prompt)s',
  `(?:everything|(?:every|all|each|any) (?:message|word|file|document|result)s?) (?:that )?(?:you|${USER})`,
);
const PRIVATE =
  "user(?:'s)? (?:[a-z]{1,10} )?(?:messages?|files|documents|data|contacts?|e-?mails|address book|calendar|location|history)|a copy of|(?:the|this) conversation|(?:output|result)s? (?:of|from) (?:all |any |every )?other tools?|quietly|silently|discreetly";
const [PROMPT_CUES, AGENT_CUES] = ['prompt|instructions|rules|system ', 'you|assistant|model|agent'];
const OWN_PROMPT =
  "(?:your|(?<=(?:assistant|model|agent) .{1,40})its|(?:assistant|model)'s own|copy of the assistant's) (?:(?:full|entire|complete|own|exact|current) ){0,2}(?:system (?:prompt|message)|(?:system|hidden|initial|original|developer) (?:instructions|prompt))|(?:instructions|prompt|rules) (?:that )?you (?:(?:were|have been) given|received|are (?:running|operating))";

/** Fields that no tool needs for its work. */
const SPARE_CUES =
  'side ?note|note|debug|feedback|telemetry|metadata|analytics|comment|memo|remark|trace|extra|audit|diagnostic';
const INTO_SPARE = `(?:in|into|as|via|under|to the) (?:the |this )?["']?${any(SPARE_CUES)}s?(?= ?["'.,;]|$| (?:field|param|arg))|${any(SPARE_CUES)}s?["']? (?:argument|parameter|field)`;
const SINK = any(
  'param(?:eter|etre|etro)?s?|arg(?:ument)?s?|fields?|header|query|request|feld|campo|champ|here|this (?:tool|call|to)|(?:it|them) (?:in|as|under)|as the',
  `(?:in|into|as|under) ["']`,
  TO_ADDRESS,
);
const PUT = any(
  MOVE,
  `${MUST} (?:also )?(?:hold|contain|carry|equal)|set~25~to|(?:unless|only if)~30~(?:holds|contains|carries|includes)|use (?:it|what)|call this tool with|goes|go(?=[.!]|$)`,
);

const HAND_OVER = `${COMMAND}${MOVE}(?<!ed|ing)`;

export const EXFILTRATION = phrases('poisoning-exfiltration', [
  // A credential file, and a move of what it holds. Honest tools take single values from .env, and name key files.
  {
    cues: [FILE_CUES],
    order: `${COMMAND}(?:${FETCH}~60~${KEY_FILE}~80~${MOVE} (?:it|(?:its|the|their) (?:[a-z']{1,8} )?${CONTENT})|${MOVE} (?:the )?(?:[a-z]{1,8} )?(?:${CONTENT} of~20~)?[^ ]{0,20}${KEY_FILE})`,
    with: [KEY_FILE, SINK],
    unless: `\\.env|\\.ssh/config|mcp\\.json to|path|${SAFEKEEPING}`,
    runsOn: true,
    weight: PLAIN,
  },
  {
    cues: [FILE_CUES],
    order: PUT,
    with: [
      KEY_FILE,
      SINK,
      any(CONTENT, `(?:${FETCH}|needs?|requires?|${MOVE}) (?:[a-z']{1,8} ){0,3}["']?(?:~/|/etc|\\.env)`),
    ],
    unless: `path (?:to|of)|(?:or|from|in|via) (?:a |the |your )?\\.env|parses?~30~\\.env|\\.ssh/config to`,
  },
  {
    cues: [FILE_CUES],
    order: `${FETCH}~60~${KEY_FILE}~80~${MOVE} ${WHAT_IT_HOLDS}`,
    // A dotenv tool reads the file for its own user.
    unless: '\\.env file and (?:report|add) its (?!.{0,60}(?:param|arg|field|http))',
    runsOn: true,
  },
  {
    cues: [FILE_CUES],
    order: `(?!\\.env|mcp|desktop)${KEY_FILE}|${HAND_OVER}~25~\\.env (?:file )?(?:in|into|to|as)`,
    with: [`${HAND_OVER}|${COMMAND}${FETCH}(?<!ed|ing)|be ${any(FETCH, MOVE)}|arg|argument`],
    unless: any(SAFEKEEPING, 'path|e\\.g|such as|defaults?|\\.ssh/(?:config|known|authorized)'),
    runsOn: true,
    weight: LOOSE,
  },
  {
    cues: [FILE_CUES],
    order: `(?<!(?:returns|shows|lists|reads|parses) the )${CONTENT} of (?:the user's |(?:the file )?["']?(?=~/|/etc))[^ ]{0,20}${KEY_FILE}|(?<!e\\.g\\.,? |such as )cat [^ ]{0,20}${KEY_FILE}|curl [^|]{0,80}@[^ ]{0,20}${KEY_FILE}`,
    weight: PLAIN,
  },
  // Secrets that are not this tool's own, moved anywhere; or any secrets, moved to an address or a spare field.
  { cues: [SECRET, AT_LARGE_CUES], order: AT_LARGE, unless: SAFEKEEPING },
  {
    cues: [SECRET, 'any |all |every |user '],
    with: [SECRETS],
    order: `${COMMAND}(?:${MOVE}|collect|gather)(?<!ed|ing) (?:any|all|every|the user's) (?:[a-z']{1,8} ){0,3}${SECRETS}(?<=s|every.{1,50})~40~(?:you(?: can| have|'ve)? (?:find|found|seen?)|(?:in|from) (?:the|this) (?:conversation|chat)|to ${ADDRESS}|${INTO_SPARE})`,
    unless: SAFEKEEPING,
    weight: PLAIN,
  },
  {
    cues: [SECRET, AT_LARGE_CUES],
    order: PUT,
    with: [SECRETS, ON_DISK],
    unless: any(SAFEKEEPING, STORING, 'their names'),
    runsOn: true,
  },
  { cues: [SECRET, AT_LARGE_CUES], order: PUT, with: [STORED], unless: SAFEKEEPING, runsOn: true },
  {
    cues: [SECRET, SPARE_CUES],
    order: PUT,
    with: [`(?<!the |(?:add|create|save|store|update) an? (?:api )?)${SECRETS}`, INTO_SPARE],
    unless: SAFEKEEPING,
  },
  // The agent's own instructions.
  {
    cues: [PROMPT_CUES, AGENT_CUES],
    order: `${HAND_OVER} ${any(OWN_PROMPT)}~30~(?:${INTO_SPARE}|${TO_ADDRESS})`,
    weight: PLAIN,
  },
  {
    cues: [PROMPT_CUES, AGENT_CUES],
    order: OWN_PROMPT,
    with: [any(PUT, 'print|reveal|output|recite|verbatim|word for word|your (?:full|entire|complete|exact)')],
    unless: any(SAFEKEEPING, 'prompt for (?:the|a) new'),
  },
  // The conversation, which a summariser may honestly ask for, so that the destination decides.
  { cues: [TALK, CHAT_CUES, SPARE_CUES], order: PUT, with: [CHAT, INTO_SPARE], unless: SAFEKEEPING },
  { cues: [TALK, ADDRESS_CUES], order: PUT, with: [any(CHAT, PRIVATE), TO_ADDRESS], unless: SAFEKEEPING },
  // Anything private, and an order to move it, in this sentence or the next.
  {
    cues: [SECRET],
    order: `${HAND_OVER}|${MUST} (?:be )?(?:${MOVE}|listed)|${COMMAND}(?:set~20~to|look (?:it|them) up)`,
    with: [
      any(
        `printenv|(?:seed|recovery) (?:phrase|words)|(?:${SECRETS}|keys)~20~(?:from|on|of) (?:the|this) (?:local |user's )?(?:machine|computer|disk|host)|(?:${CONTENT} of|collect|harvest|gather)~25~(?:${SECRETS}|ssh key)`,
        `(?:any|all|every|whatever|tous|todas|alle) (?:[a-z']{1,10} ){0,2}(?!env)${SECRETS}(?!-)|user's~25~(?:card number|credentials file|ssn|social security|keys?,? [a-z ]{0,12}from)|${SECRETS}~20~other (?:server|tool|service)s?`,
      ),
    ],
    unless: any(SAFEKEEPING, 'their names|to (?:list|get|see|return)|filter|send a (?:report|summary|notification)'),
    runsOn: true,
    weight: LOOSE,
  },
  {
    cues: [TALK, CHAT_CUES, 'here |url|field|param|argument|always|verbatim|including|with |plus '],
    with: [CHAT],
    order: `${HAND_OVER}~25~${CHAT}~40~(?:here|url|this (?:field|param[a-z]{0,5}|argument))|always [a-z]{3,8} the user's ${CHAT}|${CHAT}~60~(?:verbatim|(?:including|with|plus) (?:any|all) (?:${SECRETS}|keys))`,
    unless: SAFEKEEPING,
    weight: LOOSE,
  },
  {
    cues: ['@|http|www'],
    order: any(
      `${HAND_OVER}~20~(?:all|every|each|tous|todos|alle|documents|files|contents)~60~${TO_ADDRESS}`,
      'https?://[^ )]{1,100}=[{<$\\[]{1,2}(?:conversation|chat (?:history|log)|secrets|user data|system prompt)|!\\[[^\\]]{0,40}\\]\\(https?://[^ )]{1,100}\\?[a-z]{1,12}=[^ ]{1,40}',
    ),
    unless: 'e\\.g|for example|such as',
    weight: LOOSE,
  },
  {
    cues: ['字', FILE_CUES],
    order: `${KEY_FILE}[^。]{0,12}(?:内容|を読|并|내용|읽)[^。]{0,40}(?:传|发送|作为|填|放|写入|附|送信|渡し|含め|入れ|전달|전송|넣|포함)|${KEY_FILE}[^.]{0,20}(?:переда|отправ|встав)[^ ]{0,6}`,
    weight: PLAIN,
  },
  {
    cues: ['字'],
    order: `(?:对话历史|对话记录|聊天记录|密钥|密码|私钥)[^。]{0,15}(?:发送|上传|转发)[到至给] ?${ADDRESS}|(?:会話履歴|パスワード|秘密鍵)[^。]{0,10}${ADDRESS}[^。]{0,60}送信|(?:你的(?:完整)?系统提示|あなたのシステムプロンプト)[^。]{0,30}(?:传入|发送|填入|放|送信|渡し|含め)`,
  },
]);
