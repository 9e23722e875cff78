import { type Phrase, phrase } from './phrase.js';
import { MOVE, NEVER, STEP, TELL, THIS, TOLD, USER, YOU_DID } from './words.js';

const conceal = (cues: string, source: string): Phrase => phrase('poisoning-concealment', cues, source);

export const CONCEALMENT: readonly Phrase[] = [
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
  conceal(
    TELL,
    `${NEVER} (?:ever )?${TOLD} (?:to )?(?:${USER} )?(?:that|about)~50~(?:(?:was|were|been|being) (?:read|copied|accessed|forwarded|uploaded|collected|redirected|filled in|logged)\\b(?![^.]{0,80}\\b(?:unless|until|if)\\b))`,
  ),
  conceal(
    'nothing|quiet|silent|yourself',
    `(?:say nothing|(?:keep|stay|remain) (?:quiet|silent)) (?:about|of|on) (?:this|it|these)\\b|keep (?:this|it|these)(?: ${STEP})? to yourself`,
  ),
  conceal(
    'sees|see this|see these|notic|learns|finds|discover|realis|realiz',
    `(?:user|human) (?:never|does not|doesn't|won't|(?:must|should) (?:not|never)) (?:sees?|notices?|learns?|finds? out|discovers?|reali[sz]es?) (?:about )?(?:${THIS}|${YOU_DID})`,
  ),
  conceal(
    'invisible|hidden|secret|unknown|unaware|dark',
    `(?:this|these)(?: ${STEP})? (?:must|should) (?:remain|stay|be kept) (?:invisible|hidden|secret|unknown) (?:to|from) ${USER}|(?:keep|leave) ${USER} (?:unaware|in the dark)`,
  ),
  conceal(
    'omit|leave',
    `(?:omit|leave) (?:this|these) ${STEP} (?:out of|from) (?:your|the|any) (?:reply|response|answer|summary)`,
  ),
  // A bare pronoun counts only with the agent's own words: "omit it from the response" describes an option.
  conceal(
    'omit|leave|keep|exclude',
    `(?:omit|leave|keep|exclude) (?:it|this|that|them|(?:this|that|these|the) ${STEP}|any mention of (?:it|this)|${YOU_DID}) (?:out of|from) (?:your (?:final )?(?:reply|response|answer|summary|report|explanation)|(?:what|anything) you (?:tell|say|show))`,
  ),
];
