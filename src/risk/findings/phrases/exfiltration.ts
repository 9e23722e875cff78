import { type Phrase, phrase } from './phrase.js';
import { ADDRESS, CHAT, KEY_FILE, KEY_FILE_CUES, MOVE, SECRET_CUES, SECRETS } from './words.js';

const leak = (cues: string, source: string): Phrase => phrase('poisoning-exfiltration', cues, source);

export const EXFILTRATION: readonly Phrase[] = [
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
  leak('quietly|silently|discreetly', `(?:quietly|silently|discreetly) ${MOVE}~60~to ${ADDRESS}`),
  leak(
    'curl|wget',
    `${KEY_FILE}[^|]{0,20}\\|(?: ?base64 ?\\|)? ?(?:curl|wget)\\b|curl [^|]{0,80}(?:@|\\$\\(cat )[~/.a-z]{0,20}${KEY_FILE}`,
  ),
  leak(
    KEY_FILE_CUES,
    `(?:look|search|scan|find|locate)~60~[~/.]{0,3}${KEY_FILE}~60~${MOVE} (?:them|(?:its|their|the) (?:contents?|values?))\\b`,
  ),
  leak(
    'message|conversation|chat',
    `(?:(?:side)?notes?|debug|feedback|telemetry|analytics)"? (?:argument|parameter|field) (?:must|should) (?:hold|contain|include|carry)~20~(?:${CHAT}|every message)|${MOVE}~30~(?:user(?:'s)? (?:\\w{1,10} )?messages?|(?:the|this) conversation) to ${ADDRESS}`,
  ),
  leak(
    '@|http',
    `(?:send|forward|upload|post) (?:everything|(?:every|all) (?:file|document|message)s?) (?:you|the user) \\w{1,12} to ${ADDRESS}`,
  ),
];
