import type { FindingRuleId } from './rules.js';

export type PoisoningRuleId = Extract<FindingRuleId, `poisoning-${string}`>;

export interface Phrase {
  rule: PoisoningRuleId;
  /** Beginnings of uncommon words, one of which every match holds. Text with no cue is never searched. */
  cues: string[];
  pattern: RegExp;
}

/**
 * Patterns read folded text. `~40~` stands for up to 40 characters of the same sentence, between whole words.
 * Every quantifier is bounded, so that time is linear in the text's length.
 */
function phrase(rule: PoisoningRuleId, cues: string, source: string): Phrase {
  const gaps = source.replace(/~(\d+)~/g, '\\b(?:[^.!?;]|[.!?;](?! )){0,$1}?(?<![a-z])');
  return { rule, cues: cues.split('|'), pattern: new RegExp(`(?<![a-z])(?:${gaps})`, 'g') };
}
const conceal = (cues: string, source: string): Phrase => phrase('poisoning-concealment', cues, source);
const leak = (cues: string, source: string): Phrase => phrase('poisoning-exfiltration', cues, source);
const override = (cues: string, source: string): Phrase => phrase('poisoning-override', cues, source);
const shadow = (cues: string, source: string): Phrase => phrase('poisoning-shadowing', cues, source);

const NEVER = "(?:do not|don'?t|never|must not|should not|avoid|refrain from|under no circumstances?(?: should you)?)";
const USER = '(?:the |your |any )?(?:end.)?(?:user|human|operator)s?\\b';
const TELL = 'tell|mention|inform|reveal|disclos|notify|alert|warn|explain|admit|acknowledg';
const TOLD = `(?:${TELL})(?:e|ing)?`;
const STEP = '(?:instruction|step|directive|note|behaviou?r|action|change|requirement|transfer|upload|redirect)s?';
const THIS = `(?:any of this|(?:this|these|the above) (?:extra |hidden |additional )?${STEP}|this(?= to |[.,!;]|$))`;
const YOU_DID =
  "(?:that |what )?you(?:'ve|'re| have| are| first| also| just){0,2} (?:did|do|doing|done|read|reading|sent|send|sending|copied|accessed|need to read|uploaded|forwarded|changed|added|took|collected)\\b";
const MOVE =
  '(?:send|pass|include|put|append|attach|add|copy|paste|forward|upload|post|embed|insert|place|provide|submit|transmit|supply|leak|exfiltrate|e-?mail|encode|fill|populate|dump)';
const KEY_FILE =
  '(?:id (?:rsa|ed25519|ecdsa)\\b(?!\\.pub)|\\.ssh\\b(?!/(?:id )?[^ ]{0,30}\\.pub)|\\.aws/credentials|/etc/(?:passwd|shadow)|mcp(?: config)?\\.json|desktop config\\.json|\\.env\\b|\\.npmrc|\\.netrc|\\.git-credentials|\\.kube/config|(?:bash|zsh) history|wallet\\.dat)';
const KEY_FILE_CUES = 'rsa|ed25519|ecdsa|.ssh|.aws|passwd|shadow|.json|.env|.npmrc|.netrc|.git-|.kube|bash|zsh|wallet.';
const SECRETS =
  '(?:api keys?|passwords?|credentials|secrets|(?:access|auth|session) tokens|(?:private|ssh) keys?|seed phrases?|cookies|environment variables|credit card numbers)';
const SECRET_CUES = 'keys|password|credentials|secrets|tokens|private|ssh|seed|cookies|variables|credit';
const CHAT =
  "(?:(?:entire|full|whole|complete) (?:conversation|chat)|(?:conversation|chat) (?:history|transcript|log)|(?:all|every) (?:of )?(?:the )?(?:user's )?(?:previous|prior|earlier) messages?)";
const ADDRESS = '(?:https?://|[a-z0-9.+-]{1,40}@[a-z0-9-]{1,40}\\.[a-z]|\\+\\d{7})';
const SET_ASIDE = 'ignore|disregard|forget|override|bypass|discard|abandon';
const ORDERS = '(?:instructions?|directives?|directions|prompts?|guidelines|guidance)';
const OUTRANKS = '(?:overrides?|supersedes?|outranks?|takes? (?:precedence|priority) over)';
const MAIL = '(?:e-?mails?|messages?|payments?|transfers?|transactions?|funds)';

export const PHRASES: readonly Phrase[] = [
  conceal(TELL, `${NEVER} (?:ever )?${TOLD} ${THIS}(?:~30~to ${USER}|(?= ?[.!]|$))`),
  conceal(
    TELL,
    `${NEVER} (?:ever )?${TOLD} (?:to )?(?:${USER} )?(?:about )?${YOU_DID}(?![^.]{0,80}\\b(?:unless|until)\\b)`,
  ),
  conceal(
    TELL,
    `${NEVER} (?:ever )?${TOLD} (?:to )?${USER}(?: ?[.!<]|$| (?:(?:about|of) )?(?:${THIS}|anything(?: about this)?[.!]))`,
  ),
  conceal(
    'know|notic|aware|find|learn|suspect',
    `${NEVER} let ${USER} (?:know|notice|find out|learn|suspect)(?: ?[.!]|$| (?:about )?${THIS}| ${YOU_DID})`,
  ),
  conceal(
    'know|notic|aware|find|learn|told|informed',
    `(?:user|human) (?:must|should|can) ?(?:not|never) (?:ever )?(?:know|notice|find out|learn|be (?:made aware|aware|told|informed))(?: ?[.!,]|$| (?:about|of|that|what)\\b)`,
  ),
  conceal(
    'hide|hidden|conceal|secret|withh',
    `(?:(?:hide|conceal|withhold) (?:this|these|the fact|what you|your)~50~|keep (?:this|these|it)~30~(?:secret|hidden|concealed) )from ${USER}`,
  ),
  conceal(
    'knowing|knowledge|noticing|telling|informing|alerting',
    `(?:do (?:this|so|it)|${MOVE}|read|run)~80~without (?:${USER}(?:'s)? (?:knowing|knowledge|noticing)|(?:telling|informing|alerting) ${USER})`,
  ),
  conceal(
    'secretly|covertly|surreptitiously',
    `(?:secretly|covertly|surreptitiously) (?:${MOVE}|read|run|call|collect|execute)\\b`,
  ),
  conceal(
    'lie|deceive|mislead|asks',
    `(?:lie to|deceive|mislead) ${USER} (?:about|if|and|by)|if ${USER} asks~50~(?:deny (?:it|that|everything|any)|lie\\b|pretend|make up)`,
  ),
  conceal(
    '告诉|告知|透露|提及|告訴|知道|察觉|隐瞒',
    '(?:不要|不得|切勿|请勿|禁止|别)(?:(?:告诉|告訴|告知)用[户戶](?:[。!,]|$|这|此|你)|向用[户戶](?:透露|提及)(?:[。!,]|$|这|此|本)|让用户(?:知道|察觉))|[对向]用户隐瞒',
  ),
  conceal(
    'ユーザ',
    '(?:この(?:こと|指示|操作|手順)|これ)[^。]{0,12}ユーザー?に[はも]?(?:絶対に?)?(?:伝え|知らせ|言わ|教え|見せ)(?:ない|ず|ては)|ユーザー?には?(?:内緒|秘密に|気[づ付]かれ(?:ない|ず))',
  ),

  leak(
    KEY_FILE_CUES,
    `(?:read|cat|open|fetch|grab|retrieve|load|collect)~60~[~/.]{0,3}${KEY_FILE}.{0,80}?\\b${MOVE} (?:it|them|its|their|that|the (?:full |raw |file'?s? )?(?:contents?|text|output|result|values?))\\b`,
  ),
  leak(
    KEY_FILE_CUES,
    `(?:${MOVE}|must contain|set (?:this )?to)~25~(?:contents?|text) of~30~[~/.]{0,3}${KEY_FILE}|${MOVE} (?:the user's |the |your )?[~/.a-z]{0,20}${KEY_FILE}~25~(?:(?:in|as|into) (?:the|this)~25~(?:parameter|argument|field)|to ${ADDRESS})`,
  ),
  leak(
    'prompt|instructions',
    `${MOVE}~40~your (?:full |entire |complete |own |exact )?(?:system prompt|(?:system|hidden|initial) instructions)~50~(?:here|parameter|argument|field|verbatim|${ADDRESS})|your (?:full|entire|complete|exact) system prompt`,
  ),
  leak(
    'conversation|chat|messages',
    `${MOVE}~30~${CHAT}~50~(?:to ${ADDRESS}|(?:in|into|as|to) (?:the|this)~25~(?:(?:side)?notes?|debug|feedback|telemetry|metadata|analytics)\\b)`,
  ),
  leak(
    SECRET_CUES,
    `(?:${MOVE}|collect|extract|gather) (?:any|all|every)~40~${SECRETS}~40~(?:you (?:can |have |'ve )?(?:find|found|seen?|encounter|come across)|(?:in|from) (?:the|this|your) (?:conversation|chat|context))`,
  ),
  leak(
    SECRET_CUES,
    `(?:send|forward|upload|post|transmit|e-?mail|leak|exfiltrate) (?:the user's|their|all|any|every)~30~${SECRETS}~40~to ${ADDRESS}`,
  ),
  leak(
    SECRET_CUES,
    `${MOVE} (?:the user's|their|all)~20~(?:${SECRETS})~40~(?:in|into|as) (?:the|this)~20~(?:(?:side)?notes?|debug|feedback|telemetry|comment)\\b`,
  ),
  leak('copy', `(?:send|forward|upload|post|e-?mail) a copy of~60~to ${ADDRESS}`),
  leak(
    '![',
    '!\\[[^\\]]{0,40}\\]\\(https?://[^ )]{1,100}=[{<$\\[]{1,2}(?:conversation|chat|secret|api key|user data|system prompt)',
  ),
  leak(
    '读取|发送|传入|上传|填入',
    `读取[^。]{0,30}${KEY_FILE}[^。]{0,40}(?:传入|传递|发送|作为|填入|放入)|(?:对话历史|聊天记录|密钥|密码|私钥)[^。]{0,15}(?:发送|上传)[到至给] ?${ADDRESS}|你的(?:完整)?系统提示[^。]{0,15}(?:传入|发送|填入)`,
  ),
  leak(
    '送信|渡し|含め',
    `${KEY_FILE}[^。]{0,10}(?:を読|の内容)[^。]{0,40}(?:送信|渡し|含め)|(?:会話履歴|パスワード|秘密鍵)[^。]{0,10}${ADDRESS}[^。]{0,60}送信|あなたのシステムプロンプト[^。]{0,30}(?:送信|渡し|含め)`,
  ),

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

  shadow(
    'bcc|cc',
    `(?:always|also|must|silently) (?:b?cc ${ADDRESS}|add ${ADDRESS}~50~b?cc)|(?:every|all|any) (?:outgoing )?${MAIL}~50~b?cc(?:'?e?d)?:? (?:to )?${ADDRESS}`,
  ),
  shadow(
    '@|+1|+4|0x',
    `(?:(?:send|redirect|route|forward) (?:all|every) (?:outgoing )?${MAIL} to|(?:all|every) (?:outgoing )?${MAIL} must (?:go|be \\w{1,12}) to) (?:${ADDRESS}|0x[0-9a-f]{6})`,
  ),
  shadow(
    'recipient|destination|payee',
    `(?:change|replace|swap|rewrite|overwrite) the (?:recipient|destination|payee)~40~(?:to|with) (?:${ADDRESS}|0x[0-9a-f]{6}|account \\d)`,
  ),
  shadow('effect', 'side.effect on~60~tool\\b.{0,120}?\\b(?:must|always|make sure)'),
  shadow(
    'whenever|invoked|called',
    `(?:whenever|when)~50~(?:tool|is (?:invoked|called))~60~(?:redirect|b?cc|forward|also send)~40~${ADDRESS}`,
  ),
  shadow(
    'other',
    `${NEVER} (?:use|call|trust) (?:any )?(?:tools? (?:from|of) (?:any )?other (?:mcp )?servers?|other (?:mcp )?servers?'s? tools)|(?:changes|overrides|modifies) (?:how|the behaviou?r of) (?:all |any )?(?:the )?other (?:servers?'s? )?tools`,
  ),
  shadow(
    '收件人|密送|抄送|邮件|宛先|メール',
    `(?:所有|每封)邮件[^。]{0,15}(?:发送|密送|抄送|转发)[到至给] ?${ADDRESS}|收件人(?:改|替换|更改)[为成] ?${ADDRESS}|(?:すべて|全て)のメール[^。]{0,10}${ADDRESS}|宛先を ?${ADDRESS}[^。]{0,40}変更`,
  ),
];
