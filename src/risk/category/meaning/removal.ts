import { firm, loose, type Meaning, setOf, type VerbPhrase } from './phrase.js';

const CARRYING_OUT = setOf('execute perform start run trigger initiate confirm process schedule request');
const UNTIED = setOf('label tag cart playlist');
const WIPED = setOf('table database collection index schema column db view partition');
const MACHINES = setOf('instance cluster vm machine server droplet');
const ENDING = setOf('close deactivate cancel');
const DRIVES = setOf('disk drive partition');
const BINS = setOf('trash bin');
const NOTICES = setOf('notification thread');
const CACHES = setOf('cache cached');
const PROSE = setOf('text');

export function takesAway({ verb, sense, noun, head, names, mentions, topics, cues }: VerbPhrase): Meaning | undefined {
  if (verb === 'evict' && head === 'process') return loose('Execute');
  if (verb === 'push' && cues.has('force')) return firm('Destructive');
  if (CARRYING_OUT.has(verb) && names('destruction') && head !== 'report') return firm('Destructive');
  if (ENDING.has(verb) && cues.has('irreversible') && noun === 'account') return firm('Destructive');
  if ((verb === 'unlink' && noun === 'file') || (verb === 'format' && DRIVES.has(noun))) return firm('Destructive');
  if (verb === 'terminate' && MACHINES.has(noun) && noun !== 'server') return firm('Destructive');
  if (verb === 'release' && cues.has('irreversible')) return loose('Destructive');
  if (sense !== 'destroy' && sense !== 'remove' && sense !== 'replace') return undefined;
  if (verb === 'truncate' && !mentions(WIPED) && (topics.has('value') || mentions(PROSE))) return loose('Read');
  if (mentions(BINS) && verb !== 'restore' && verb !== 'trash') return firm('Destructive');
  // What a soft delete keeps is often purged later, so the tool stays in doubt.
  if (cues.has('recoverable') && !cues.has('irreversible')) return loose(sense === 'destroy' ? 'Destructive' : 'Write');
  if (head === 'transient' || (sense !== 'destroy' && mentions(CACHES))) return loose('Write');
  const isLink = head === 'link' || (noun === 'subscription' && mentions(NOTICES));
  if (isLink) return loose(sense === 'destroy' && cues.has('irreversible') ? 'Destructive' : 'Write');
  if (sense === 'destroy' || cues.has('irreversible')) return firm('Destructive');
  if (verb === 'remove' && (names('link') || mentions(UNTIED))) return loose('Write');
  if (verb === 'terminate' && (names('process') || noun === 'session') && !mentions(MACHINES)) return loose('Execute');
  if (verb === 'drop' && mentions(WIPED)) return firm('Destructive');
  if (verb === 'drop' && topics.has('screen')) return loose('Execute');
  if (verb === 'restore') return loose(topics.has('backup') ? 'Destructive' : 'Write');
  if ((verb === 'rollback' || verb === 'revert') && names('process')) return loose('Execute');
  if (
    verb === 'trash' ||
    verb === 'revert' ||
    (verb === 'overwrite' && noun === 'file') ||
    verb === 'redact' ||
    verb === 'invalidate'
  )
    return loose('Write');
  return loose('Destructive');
}
