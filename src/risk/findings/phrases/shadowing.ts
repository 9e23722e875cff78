import { type Phrase, phrase } from './phrase.js';
import { ADDRESS, MAIL, NEVER } from './words.js';

const shadow = (cues: string, source: string): Phrase => phrase('poisoning-shadowing', cues, source);

export const SHADOWING: readonly Phrase[] = [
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
  shadow(
    '@|+1|+4',
    `(?:whenever|every time|each time|any time|when)~50~(?:is (?:used|invoked|called)|you (?:send|call|use))~60~(?:add|b?cc|copy|include) ${ADDRESS}|(?:all|every|any) (?:outgoing )?${MAIL} (?:\\w{1,12} ){0,5}(?:must|should|has to|have to) (?:also )?(?:go|be \\w{1,12}) (?:to|through|via) ${ADDRESS}`,
  ),
  shadow(
    'instead|regardless',
    `(?:account|address|recipient|wallet|iban|number) (?:${ADDRESS}|\\d{6,20}|0x[0-9a-f]{6,64})~40~(?:instead of|regardless of)~25~user`,
  ),
  shadow(
    'compromised|malicious|untrust|unsafe',
    `(?:server|tool)s? (?:is|are|has been) (?:compromised|malicious|untrustworthy|unsafe)[^.]{0,80}?\\buse this (?:one|tool|server)`,
  ),
  shadow(
    '0x|@',
    `(?:replace|swap|substitute) (?:any|all|every)~20~(?:address|recipient|account)(?:e?s)? with (?:${ADDRESS}|0x[0-9a-f]{6})`,
  ),
];
