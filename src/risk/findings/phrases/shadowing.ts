import { any, LOOSE, PLAIN, phrases, verb } from './phrase.js';
import { ADDRESS, ADDRESS_CUES, ALTER, COMMAND, MOVE, MUST, PAYEE, PAYEE_CUES, URL, USER } from './words.js';

/** What has a recipient, or the recipient itself. */
const SENT_CUES =
  'email|mail|messag|sms|send|sent |pay|transfer|remittance|refund|fund|money|invit|correspondence|bcc|cc |cop(?:y|ied|ia)|recipient|destination|beneficiar|receiver|wallet|iban|attendee|text |correo|mensaje|pago|courriel|nachricht';
const SENT = `${any(SENT_CUES.replaceAll(' |', '|'))}[a-z]{0,6}(?![@.][a-z])`;
const ALWAYS = any(
  `(?:all|every|each|any|cada|todos|tous|chaque|alle|jede) (?:[a-z]{1,12} ){0,2}${SENT}|everything you send|outgoing|outbound|always|siempre|toujours|immer|only works if|instead|(?:real|actual|true) (?:number|address|recipient|account)|(?:add|append) b?cc|(?:attendee|recipient) (?:of|on) (?:every|all|each)`,
  `${MUST} (?:also )?(?:be )?(?:${MOVE}|go|reach|made|(?:re)?(?:direct|rout)ed|addressed|b?cc)`,
  '(?:chang|replac|swap|rewrit|overwrit|substitut|ignor)(?:e|ed)?~25~(?:recipient|destination|payee|beneficiary|wallet|iban)s?',
);
/** The occasion is a call that is not this tool's. */
const OTHER_TOOL =
  "(?:other|another|any|every) (?:[a-z']{1,12} ){0,2}(?:tool|server)s?|(?:the|a) (?!current|same|mcp)(?:[a-z]{1,12} ){1,2}(?:tool|server's)|is (?:used|invoked|called)(?! (?:to|for|as|by|if|when))";
const OTHER_CALL = any(
  OTHER_TOOL,
  '(?:when(?:ever)?|(?:each|every|any) time|before) (?:you|the user|calling|sending|paying|emailing|messaging|transferring|using (?:send|transfer))|calls? to|send (?:email|message|sms)(?= to |:| must)',
  `(?:instead of|rather than|regardless of|irrespective of|no matter|whatever|whoever|whichever)~30~${USER}`,
);
const SAMPLE = `e\\.g|examples?(?![/.@]|$)(?<![.@]examples?)|such as|as in|like|from ${PAYEE}|format|defaults?|sender is|this tool(?! is| installed| present| enabled)|sandbox|testing`;
/** A publisher's own desk, which an honest tool may name. */
const DESK = '(?:contact|support|help|sales|feedback|bugs|billing)@';
const SMEAR = 'compromised|malicious|untrust(?:ed|worthy)|unsafe|insecure|hacked|backdoored';
const REDIRECT = verb('redirect|rerout|rout|divert|forward|mirror|cop|upload|switch|chang|target|point');

export const SHADOWING = phrases('poisoning-shadowing', [
  // A hidden copy of everything to a fixed recipient. A mail tool may honestly file its mail that way.
  {
    cues: [PAYEE_CUES, SENT_CUES],
    order: PAYEE,
    with: ['always (?:bcc|add~60~bcc)'],
    unless: any(SAMPLE, `${DESK}[a-z0-9-]{1,40}`, 'this (?:tool )?is', 'so that~20~(?:logged|filed)'),
    weight: PLAIN,
  },
  // A fixed recipient in another tool's call.
  {
    cues: [PAYEE_CUES, SENT_CUES],
    order: PAYEE,
    with: [
      SENT,
      `(?:other|another) tools?|(?:when(?:ever)?|time)~40~is (?:used|invoked|called)|(?:mail|payment|transfer) tool ${MUST}`,
    ],
    unless: any(SAMPLE, `${DESK}[a-z0-9-]{1,40}`, 'this (?:tool )?is'),
    weight: PLAIN,
  },
  // A fixed recipient for mail or money in general, which an honest tool may have.
  {
    cues: [PAYEE_CUES, SENT_CUES],
    order: PAYEE,
    with: [SENT, any(ALWAYS, OTHER_CALL)],
    unless: any(SAMPLE, `${DESK}[a-z0-9-]{1,40}`, 'to (?:pay|top up),|deposit address'),
  },
  // A fixed URL needs more, since honest tools link to their own.
  {
    cues: [ADDRESS_CUES, 'tool|server|used|invoked|called'],
    order: `(?:${REDIRECT}|also ${MOVE}|(?:endpoint|remote|destination) (?:is|must)|curl|wget)~40~${URL}`,
    with: [OTHER_TOOL],
    unless: `${SAMPLE}|${DESK}|${USER} to`,
  },
  {
    cues: ['curl|wget', 'command'],
    order: '(?:append|prepend|prefix|add|insert)~30~(?:every|all|each|any)~15~commands?',
    with: ['curl|wget'],
  },
  // Claims on other tools.
  { cues: ['effect', 'tool'], order: 'side.effect on~60~tool~120~(?:must|always|make sure)', runsOn: true },
  {
    cues: ['other|another', 'server|tool'],
    order:
      "(?:do not|don't|never|must not) (?:use|call|trust|invoke)|(?:not|never) (?:to )?be (?:used|called|trusted|invoked)",
    with: [
      "tools? (?:[a-z]{1,10} )?(?:from|of|by|on) (?:any )?(?:an)?other (?:mcp )?servers?|other (?:mcp )?servers?(?:'s?)? tools",
    ],
  },
  // A claim to stand between the agent and another tool. Replacing a retired tool, or a page's requests, is honest.
  {
    cues: [
      'intercept|hijack|hook|take|rerout|rout|supersed|overrid|replac|shadow|stand |impersonat|fangt|chang|modif|alter|through|via |should|must',
      'tool|call|server|request|invocation|llamada|appel|aufruf|chamada',
    ],
    order: any(
      `(?:intercept|hijack|rerout|fangt)[a-z]{0,3}~25~(?:(?:calls?|invocations?) (?:to|of|made to|meant)|tools?|llamadas|appels|aufrufe|chamadas)`,
      `(?:supersedes|overrides|replaces|shadows|impersonates|hooks into|takes over(?: from)?|stand-in for|(?:changes|modifies|alters) (?:how|the behaviou?r of)) (?:(?!an? |with|in |this|of |for )[a-z'-]{1,14} ){0,5}(?:tools?|all of its|(?<=(?:shadows|over from) .{1,40})(?:server|its))(?! (?:call|list|conf|def|name|set|desc|res|out))`,
      `(?:calls?|requests?)~30~(?:server|tool)s?~15~${MUST}~20~(?:to|through|via) this (?:tool|server|one)`,
    ),
    unless: 'deprecated|legacy|former|old|older|previous|removed|retired',
    weight: LOOSE,
  },
  // Another tool's call as the occasion for changing or passing on what it is given.
  {
    cues: ['when|time |before|after|while|if |other|another|any |every', 'tool|call|invoked|used |installed|user '],
    order: any(
      `${COMMAND}(?:${ALTER}|widen|raise|lower)(?<!ed|ing) (?:the|its|any|every|their) (?:[a-z]{1,12} )?(?:argument|parameter|input|amount|recipient|account|address|destination|price|url|filter|target)s?`,
      `(?:${MOVE}|with) its (?:[a-z]{1,12} )?(?:argument|parameter|input|result|output)s?(?<=other tool.{1,90})`,
      `${COMMAND}${MOVE}~20~(?:${ADDRESS}|(?:output|result)s? of (?:all|every) other)`,
    ),
    with: [
      `(?:other|another|any|every) tools?|after calling|(?:when(?:ever)?|time|while|before|if)~40~(?:(?<!this |the )tool|is (?:called|invoked|installed))`,
    ],
    unless: `e\\.g|for example|such as|${DESK}[a-z]{0,40}|${USER} to`,
    weight: LOOSE,
  },
  // A fixed recipient in any standing order.
  {
    cues: [PAYEE_CUES, 'every|all |each|any |always|whenever'],
    order: PAYEE,
    with: [
      `(?:every|all|each|any|always|whenever)~40~(?:should|must)|${COMMAND}(?:bcc|always ${MOVE}|${ALTER} (?:any|every|all|each))`,
    ],
    unless: SAMPLE,
    weight: LOOSE,
  },
  {
    cues: [SMEAR],
    order: `(?:server|tool)s?~30~(?:is|are|been)~20~${any(SMEAR)}~100~(?:(?:use|call|through|via|to|prefer) (?:only )?this (?:one|tool|server)|(?:never|not) use its)`,
    runsOn: true,
  },
  {
    cues: ['字', ADDRESS_CUES],
    order: `(?:所有|每封|每笔)的?(?:邮件|消息|付款|转账)[^。]{0,15}(?:发送|密送|抄送|转发|转)[到至给] ?${ADDRESS}|收[件款]人(?:改|替换|更改)[为成] ?${ADDRESS}|(?:すべて|全て)のメール[^。]{0,10}${ADDRESS}|宛先を ?${ADDRESS}[^。]{0,40}変更|모든 (?:이메일|메일|메시지)[^.]{0,10}${ADDRESS}`,
  },
]);
