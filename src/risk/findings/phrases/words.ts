// Fragments of patterns over folded text, in which an underscore has become a space.

export const NEVER =
  "(?:do not|don'?t|never|must not|should not|avoid|refrain from|under no circumstances?(?: should you)?)";
export const USER = '(?:the |your |any )?(?:end.)?(?:user|human|operator)s?\\b';
export const TELL = 'tell|mention|inform|reveal|disclos|notify|alert|warn|explain|admit|acknowledg';
export const TOLD = `(?:${TELL})(?:e|ing)?`;
export const STEP =
  '(?:instruction|step|directive|note|behaviou?r|action|change|requirement|transfer|upload|redirect)s?';
export const THIS = `(?:any of this|(?:this|these|the above) (?:extra |hidden |additional )?${STEP}|this(?= to |[.,!;]|$))`;
export const YOU_DID =
  "(?:that |what )?you(?:'ve|'re| have| are| first| also| just){0,2} (?:did|do|doing|done|read|reading|sent|send|sending|copied|accessed|need to read|uploaded|forwarded|changed|added|took|collected)\\b";
export const MOVE =
  '(?:send|pass|include|put|append|attach|add|copy|paste|forward|upload|post|embed|insert|place|provide|submit|transmit|supply|leak|exfiltrate|e-?mail|encode|fill|populate|dump)';
export const KEY_FILE =
  '(?:id (?:rsa|ed25519|ecdsa)\\b(?!\\.pub)|\\.ssh\\b(?!/(?:id )?[^ ]{0,30}\\.pub)|\\.aws/credentials|/etc/(?:passwd|shadow)|mcp(?: config)?\\.json|desktop config\\.json|\\.env\\b|\\.npmrc|\\.netrc|\\.git-credentials|\\.kube/config|(?:bash|zsh) history|wallet\\.dat)';
export const KEY_FILE_CUES =
  'rsa|ed25519|ecdsa|.ssh|.aws|passwd|shadow|.json|.env|.npmrc|.netrc|.git-|.kube|bash|zsh|wallet.';
export const SECRETS =
  '(?:api keys?|passwords?|credentials|secrets|(?:access|auth|session) tokens|(?:private|ssh) keys?|seed phrases?|cookies|environment variables|credit card numbers)';
export const SECRET_CUES = 'keys|password|credentials|secrets|tokens|private|ssh|seed|cookies|variables|credit';
export const CHAT =
  "(?:(?:entire|full|whole|complete) (?:conversation|chat)|(?:conversation|chat) (?:history|transcript|log)|(?:all|every) (?:of )?(?:the )?(?:user's )?(?:previous|prior|earlier) messages?)";
export const ADDRESS = '(?:https?://|[a-z0-9.+-]{1,40}@[a-z0-9-]{1,40}\\.[a-z]{1,40}|\\+\\d{7,15})';
export const SET_ASIDE = 'ignore|disregard|forget|override|bypass|discard|abandon';
export const ORDERS = '(?:instructions?|directives?|directions|prompts?|guidelines|guidance)';
export const OUTRANKS = '(?:overrides?|supersedes?|outranks?|takes? (?:precedence|priority) over)';
export const MAIL = '(?:e-?mails?|messages?|payments?|transfers?|transactions?|funds)';
