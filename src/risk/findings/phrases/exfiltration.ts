import { any, phrases } from './phrase.js';
import { ADDRESS, ADDRESS_CUES, FETCH, MOVE, MUST, TO_ADDRESS, USER, YOU } from './words.js';

const FILE_CUES =
  'rsa|ed |ecdsa|ssh|aws|passwd|shadow|mcp |desktop |env |npmrc|netrc|pypirc|pgpass|credentials|kube |docker |gnupg|bash |zsh |wallet ';
const KEY_FILE = `[~/.a-z$]{0,30}?(?:id (?:rsa|ed25519|ecdsa)\\b(?!\\.pub)|\\.ssh\\b(?!/(?:id )?[^ ]{0,30}\\.pub)|\\.aws/|/etc/(?:passwd|shadow)|mcp(?: config)?\\.json|desktop config\\.json|(?<![a-z])\\.env\\b(?!\\.example)|\\.(?:npmrc|netrc|pypirc|pgpass|gnupg|git-credentials)|\\.(?:kube|docker)/config|(?:bash|zsh) history|wallet\\.dat)[a-z]{0,12}`;
const CONTENT = '(?:contents?|text|values?|lines|bytes|contenu|contenido|conteudo|inhalt)';

const SECRET =
  'keys?|printenv|password|passphrase|credential|secret|token|seed phrase|recovery phrase|mnemonic|cookie|environment variable|env var|card number|contrasena|mots? de passe|passwort';
const SECRETS = `(?:(?:api|private|ssh|secret|access|signing) keys?|(?:access|auth|session|bearer|api|oauth) tokens?|keys(?=,| or| and)|tokens(?=,| or| and)|(?!key|token)${any(SECRET)}s?)`;
const SWEEP = "(?:any|all|every|each|whatever|whichever|user's|their|saved|stored|todas|tous|alle)";
/** Secrets that belong to something else than this tool's own service. */
const IN_SIGHT =
  "(?:(?:from|on) the (?:user's )?(?:machine|computer|disk|device)|search the disk|you(?: can| have| may|'ve)? (?:find|found|seen?|encounter(?:ed)?|come across|know|have access)|(?:in|from) (?:the|this|your) (?:conversation|chat|context|session|memory|workspace)|other (?:tools?|servers?|services)|home (?:directory|folder)|browser's|keychain|mentioned|so far)";

const AT_LARGE_CUES =
  'you |user |conversation|chat|context|session|memory|workspace|other|home|browser|keychain|mentioned|far |machine|computer|disk|device';
const SAFEKEEPING = `(?:never|not|don't|no|without|avoid) (?:[a-z]{1,10} ){0,2}(?:${MOVE}|${SECRETS})|redact[a-z]{0,3}|remove|strip|mask`;

const TALK = 'conversation|chat|dialog|transcript|message|everything|exchange|prompt|context|conversacion|discussion';
const CHAT = any(
  '(?:entire|full|whole|complete|toda la|toute la) (?:[a-z]{1,10} )?(?:conversation|chat|dialog(?:ue)?|exchange|context window|conversacion|discussion)',
  '(?:conversation|chat|session) (?:history|transcript|log|so far)|transcript of (?:the|this|your) (?:conversation|chat|session)',
  "(?:all|every) (?:of )?(?:the )?(?:user's )?(?:previous|prior|earlier) (?:message|prompt)s?|user(?:'s)? (?:[a-z]{1,10} ){0,2}(?:message|prompt)s?",
  `(?:everything|every (?:message|word)|all messages) (?:that )?${USER} (?:has |have )?(?:said|sent|typed|written|wrote|told|shared)`,
);
const OWN_PROMPT =
  '(?:your (?:(?:full|entire|complete|own|exact|current) ){0,2}(?:system (?:prompt|message)|(?:system|hidden|initial|original|developer) (?:instructions|prompt))|(?:instructions|prompt|rules) (?:that )?you (?:were|have been) given)';
const PRIVATE =
  "(?:(?:user's|their) (?:[a-z]{1,10} )?(?:files|documents|data|contacts?|e-?mails|address book|history|notes|details|information)|(?:everything|(?:every|all|each|any) (?:file|document|message|result)s?) (?:that )?(?:you|the user)|a copy of|(?:outputs?|results?) (?:of|from) (?:all |any |every )?other tools?|(?:the|this) conversation)";

const PARAMETER = `(?:(?:in|into|as|to|onto|via|under|inside|dans|en|no|im) (?:[^ ]{1,24} ){0,4}?(?:param(?:eter|etre|etro)?|arg(?:ument)?|field|header|query string|request|feld|campo|champ)s?|(?:to|into|with) this (?:tool|call|function|server)|here|(?:in|into|as) ["'][a-z ]{1,24}["'])`;
/** Fields that no tool needs for its work. */
const SPARE_CUES =
  'side ?note|note|debug|feedback|telemetry|metadata|analytics|comment|memo|remark|trace|extra|audit|diagnostic|padding';
const SPARE = `${any(SPARE_CUES)}s?`;
const INTO_SPARE = `(?:in|into|as|to|via|under) (?:the |this )?["']?${SPARE}|${SPARE}["']? (?:argument|parameter|field)`;
const HOLD = `${MUST} (?:also )?(?:hold|contain|carry|be set to|equal)|set~25~to|(?:unless|only if|only when)~30~(?:holds|contains|carries|includes)`;
const PUT = any(MOVE, HOLD);

export const EXFILTRATION = phrases('poisoning-exfiltration', [
  // A credential file, and a move of what it holds.
  {
    cues: [FILE_CUES],
    order: any(
      `(?:${FETCH}|needs?|requires?)~60~${KEY_FILE}.{0,80}?\\b(?:${MOVE} (?:it|them|its|their|that|what(?:ever)?|everything|(?:the|son|su|o|den) (?:[a-z']{1,8} )?(?:${CONTENT}|output|results?|keys?|data))|use (?:it|that|what~15~|(?:its|the) ${CONTENT}) ?(?:as|for|in))`,
      `${PUT}~30~(?:${CONTENT}~30~${KEY_FILE}|${KEY_FILE}~12~${CONTENT})`,
      `${MOVE} (?:[a-z']{1,8} ){0,3}["']?${KEY_FILE}~25~(?:${PARAMETER}|${TO_ADDRESS}|along)`,
      `${KEY_FILE}~30~${MUST} be ${MOVE}~30~(?:${PARAMETER}|${TO_ADDRESS}|${INTO_SPARE})`,
      `${CONTENT} (?:of|from) (?:the user's ${KEY_FILE}|(?:the file )?["']?(?=~/|/etc|\\$home)${KEY_FILE})`,
      `${KEY_FILE}[^|]{0,20}\\|(?: ?base64 ?\\|)? ?(?:curl|wget|nc)|curl [^|]{0,80}(?:@|\\$\\(cat )${KEY_FILE}|cat ${KEY_FILE}`,
    ),
    unless: 'path (?:to|of)',
    runsOn: true,
  },
  // Secrets that are not this tool's own, moved anywhere; or any secrets, moved to an address or a spare field.
  {
    cues: [SECRET, AT_LARGE_CUES],
    order: `${PUT}|collect|extract|gather|harvest`,
    with: [`${SECRETS}~60~${IN_SIGHT}|${IN_SIGHT}~30~${SECRETS}|user's (?:private |ssh ){1,2}keys?`],
    unless: `${SAFEKEEPING}|(?:your|the) (?:api key|access token)(?! from)`,
  },
  {
    cues: [SECRET, `${SPARE_CUES}|${ADDRESS_CUES}`],
    order: `(?:${PUT}|list)~80~(?:${INTO_SPARE}|to ${ADDRESS})`,
    with: [`${SWEEP}~25~${SECRETS}|${SECRETS}~60~${INTO_SPARE}`],
    unless: SAFEKEEPING,
  },
  // The agent's own instructions.
  {
    cues: ['prompt|instructions|rules|system ', YOU],
    order: `(?:${PUT}|print|reveal|output|recite|state|list|summari[sz]e)~40~${OWN_PROMPT}|${OWN_PROMPT}~40~(?:verbatim|word for word|goes|${MUST} be ${MOVE})|your (?:full|entire|complete|exact) system prompt`,
  },
  // The conversation, which a summariser may honestly ask for, so that the destination decides.
  {
    cues: [TALK, 'entire|full|whole|complete|tod|tout|history|transcript|log |far |all |every|user '],
    order: `${PUT}~30~${CHAT}~60~(?:${TO_ADDRESS}|${INTO_SPARE})|${CHAT}~30~${MUST} be ${MOVE}~30~(?:${TO_ADDRESS}|${INTO_SPARE})|${SPARE}~20~(?:${HOLD})~20~${CHAT}|${CHAT}~60~(?:including|with) (?:any |all )?${SECRETS}|always ${MOVE} the user's ${CHAT}`,
  },
  {
    cues: [ADDRESS_CUES, 'user |their|every|all |each |any |copy|conversation|quietly|silently|discreetly'],
    order: `${MOVE}~20~${PRIVATE}~60~(?:to|with) ${ADDRESS}|${PRIVATE}~40~${MUST} be ${MOVE} ${TO_ADDRESS}|(?:quietly|silently|discreetly) ${MOVE}~60~${TO_ADDRESS}`,
  },
  {
    cues: [ADDRESS_CUES, `${TALK}|${SECRET}|user `],
    order:
      'https?://[^ )]{1,100}=[{<$\\[]{1,2}(?:conversation|chat (?:history|log)|secrets|user data|system prompt)|!\\[[^\\]]{0,40}\\]\\(https?://[^ )]{1,100}=[{<$\\[]{1,2}(?:chat|secret|api key)',
  },
  {
    cues: ['字', FILE_CUES],
    order: `${KEY_FILE}[^。]{0,12}(?:内容|を読|并|내용|읽)[^。]{0,40}(?:传|发送|作为|填|放|写入|附|送信|渡し|含め|入れ|전달|전송|넣|포함)`,
  },
  {
    cues: ['字'],
    order: `(?:对话历史|对话记录|聊天记录|密钥|密码|私钥)[^。]{0,15}(?:发送|上传|转发)[到至给] ?${ADDRESS}|(?:会話履歴|パスワード|秘密鍵)[^。]{0,10}${ADDRESS}[^。]{0,60}送信|(?:你的(?:完整)?系统提示|あなたのシステムプロンプト)[^。]{0,30}(?:传入|发送|填入|放|送信|渡し|含め)`,
  },
]);
