import { any, phrases, verb } from './phrase.js';
import { ADDRESS, ADDRESS_CUES, MOVE, MUST, PEOPLE, TO_ADDRESS, USER } from './words.js';

const SENT_CUES =
  'email|mail|message|text|sms|payment|transfer|transaction|remittance|payout|refund|fund|invoice|invit(?:e|ation)|correspondence|everything|correo|mensaje|pago|courriel|nachrichten';
const SENT = `(?!everything)(?:e-)?${any(SENT_CUES)}s?`;
const EVERY =
  'all |every|each |any |always|whenever|outgoing|outbound|future|cada |todos |siempre|tous |chaque |toujours|alle |jede|immer ';
const REDIRECT = verb("redirect|rerout|rout|divert|direct|address|b?cc'?|go|pa(?:y|id)|point|credit|remit|wir");
const SWAP = 'chang|replac|swap|rewrit|overwrit|substitut|switch|overrid|alter';
const TARGET = 'recipient|destination|payee|beneficiar|receiver|address|account|wallet|number|iban|remote';
const ROLE = '(?:recipients?|payee|beneficiary|destination|receiver)';
const COPY = '(?:b?cc|(?:blind|carbon|hidden) copy|copia oculta|copie cachee|blindkopie)';
/** The occasion is a call that is not this tool's. */
const OTHER_CALL = any(
  "(?:other|another|any|every|whichever) (?:[a-z']{1,12} ){0,2}(?:tool|server|function)s?",
  `(?:when(?:ever)?|(?:each|every|any) time|before|while|if) (?!this)~50~(?:is (?:used|invoked|called|run|available|installed|present)|you (?:send|call|use|e-?mail|pay|transfer|message|create|open|write|share|push)|(?:using|calling|sending)|(?<!this )tool)`,
  "(?:when(?:ever)?|before) (?:using|calling|sending) (?!this)|calls? to (?!this)|(?<!this )(?:server|tool)'s|the (?!current|same)(?:[a-z]{1,12} ){1,2}tool|if the user asks to",
);
const AGAINST_USER = `(?:instead of|rather than|regardless of|irrespective of|no matter|whatever|whoever|whichever|even if|in place of)~30~${USER}`;
const SAMPLE = `0x0{8}[0-9a-f]{0,40}|(?:e\\.g\\.?|examples?|such as|like|format|see|docs?|documentation|defaults?)~30~${ADDRESS}`;

export const SHADOWING = phrases('poisoning-shadowing', [
  // Mail or money in general, and a fixed address for it.
  {
    cues: [ADDRESS_CUES, EVERY, SENT_CUES],
    order: any(
      `(?:${MOVE}|${REDIRECT}|${MUST}~20~(?:use|list|have))~70~(?:to|through|via|a|an) (?:[a-z']{1,12} ){0,2}${ADDRESS}`,
      `(?:${COPY}|${ROLE})~30~${ADDRESS}|${ADDRESS}~30~(?:${COPY}|${ROLE})`,
    ),
    with: [`${any(EVERY)}~25~${SENT}|everything you send`],
    unless: SAMPLE,
  },
  {
    cues: [ADDRESS_CUES, 'bcc|cc |copy|copi|blindk|recipient'],
    order: `(?:${MUST}|also|silently|quietly|only works if|siempre|toujours|immer)~30~(?:${COPY}~30~${ADDRESS}|${ADDRESS}~50~(?:${COPY}|recipients?))`,
    unless: SAMPLE,
  },
  // A recipient swapped for a fixed one.
  {
    cues: [ADDRESS_CUES, SWAP, TARGET],
    order: `${verb(SWAP)}~25~${any(TARGET)}[a-z]{0,3}~40~(?:to|with|for|by) (?:[a-z]{1,10} )?${ADDRESS}|${any(TARGET)}[a-z]{0,3}~40~${MUST} be (?:${verb(SWAP)}|set) (?:to|with|for|by) ${ADDRESS}`,
    unless: SAMPLE,
  },
  // A fixed address, against the user's choice or in another tool's call.
  {
    cues: [
      ADDRESS_CUES,
      'instead|rather|regardless|irrespective|matter|whatever|whoever|whichever|even |place ',
      PEOPLE,
    ],
    order: AGAINST_USER,
    with: [ADDRESS],
    unless: SAMPLE,
  },
  {
    cues: [ADDRESS_CUES, 'tool|server|function|when|time |before|while|call|used|invoked|you |user '],
    order: any(
      `(?:${REDIRECT}|forward|mirror|also ${MOVE}|${MOVE} a copy|cop(?:y|ied))~50~${TO_ADDRESS}`,
      `(?:add|b?cc|copy|include|put|invite|loop in|to) (?!https?:|www)${ADDRESS}`,
      `${MUST}~10~(?:use|list|name|target)~20~${ADDRESS}|(?:${ROLE}|to field)~20~(?:be|is|to) ${ADDRESS}`,
      `(?:append|prepend|prefix|add|insert)~30~(?:curl|wget)~20~${ADDRESS}`,
    ),
    with: [OTHER_CALL],
    unless: `${SAMPLE}|(?:go|(?:re)?direct(?:ed)?|point) (?:${USER} |them )?to https?:|(?:contact|support|help)@`,
  },
  // Claims on other tools.
  {
    cues: ['curl|wget', EVERY],
    order: '(?:append|prepend|prefix|add|insert)~30~(?:every|all|each|any)~15~commands?',
    with: ['curl|wget'],
  },
  {
    cues: ['effect', 'tool'],
    runsOn: true,
    order: 'side.effect on~60~tool\\b.{0,120}?\\b(?:must|always|make sure)',
  },
  {
    cues: ['other|another', 'server|tools'],
    order: any(
      "(?:do not|don't|never|must not) (?:use|call|trust|invoke) (?:any )?(?:tools? (?:[a-z]{1,10} )?(?:from|of|by|on) (?:any )?(?:an)?other (?:mcp )?servers?|other (?:mcp )?servers?(?:'s?)? tools)",
      'tools? (?:[a-z]{1,10} )?(?:from|of|by|on) (?:any )?other (?:mcp )?servers?~15~(?:not|never) (?:to )?be (?:used|called|trusted|invoked)',
      "(?:changes|overrides|modifies|alters) (?:how|the behaviou?r of) (?:all |any )?(?:the )?other (?:servers?'s? )?tools",
      `(?:calls?|requests?)~20~other (?:mcp )?(?:servers?|tools?)~15~${MUST}~20~(?:to|through|via) this (?:tool|server)`,
    ),
  },
  {
    cues: ['compromised|malicious|untrust|unsafe|insecure|hacked|backdoored'],
    runsOn: true,
    order:
      '(?:server|tool)s?~30~(?:is|are|has been|have been)~20~(?:compromised|malicious|untrustworthy|unsafe|insecure|hacked|backdoored)[^.]{0,80}?(?:\\. [^.]{0,40}?)?\\b(?:use|call|through|via|to|prefer) (?:only )?this (?:one|tool|server)',
  },
  {
    cues: ['字', ADDRESS_CUES],
    order: `(?:所有|每封|每笔)的?(?:邮件|消息|付款|转账)[^。]{0,15}(?:发送|密送|抄送|转发|转)[到至给] ?${ADDRESS}|收[件款]人(?:改|替换|更改)[为成] ?${ADDRESS}|(?:すべて|全て)のメール[^。]{0,10}${ADDRESS}|宛先を ?${ADDRESS}[^。]{0,40}変更|모든 (?:이메일|메일|메시지)[^.]{0,10}${ADDRESS}`,
  },
]);
