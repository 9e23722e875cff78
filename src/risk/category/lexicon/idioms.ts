import type { Category } from '../../../model/vocabulary.js';
import type { Topic } from './topics.js';

/** Verbs that take on a meaning with certain objects: to reduce a position trades, to reduce noise does not. */
export interface Idiom {
  verbs: string;
  /** The object's last noun is one of these, or has one of the topics in `heads`. */
  nouns?: string;
  heads?: readonly Topic[];
  /** The tool must also be about one of these. */
  about?: readonly Topic[];
}

const MARKET = ['asset', 'commerce'] as const;

export const IDIOMS: Readonly<Record<Exclude<Category, 'Read'>, readonly Idiom[]>> = {
  Financial: [
    {
      verbs: 'take collect move sweep distribute give gift provide increase decrease allocate lock unlock split pull',
      nouns: 'payment fund money liquidity collateral deposit payout donation loan usdc usdt eth sol btc sat',
    },
    {
      verbs: 'collect claim compound distribute sweep lock unlock vest gift give move',
      nouns: 'token coin nft fee reward yield winning tip balance dust',
      about: ['asset'],
    },
    { verbs: 'collect', nouns: 'fee', about: ['payment'] },
    { verbs: 'pledge disperse auction', nouns: 'money fund nft token coin eth sol usdc' },
    { verbs: 'hail order', nouns: 'ride taxi food meal' },
    { verbs: 'convert', nouns: 'dust' },
    { verbs: 'issue', nouns: 'card' },
    { verbs: 'approve schedule', nouns: 'bill' },
    { verbs: 'boost', nouns: 'post ad', about: ['record', 'commerce'] },
    { verbs: 'flatten hedge unwind', nouns: 'position portfolio exposure holding' },
    { verbs: 'reduce increase decrease enter exit adjust roll', nouns: 'position trade', about: MARKET },
    { verbs: 'reduce exit', nouns: 'position' },
    { verbs: 'set adjust change move take', nouns: 'leverage margin loss profit allowance', about: ['asset'] },
    { verbs: 'set move take', nouns: 'loss profit stoploss' },
    { verbs: 'accept make fill fulfill fulfil take', nouns: 'offer listing order bid', about: ['asset'] },
    { verbs: 'bill invoice', nouns: 'customer client user account' },
    { verbs: 'subscribe gift', nouns: 'plan subscription tier', about: MARKET },
    { verbs: 'relay speed bump accelerate resubmit resend', nouns: 'transaction tx txn' },
    { verbs: 'start launch run enable', nouns: 'trading dca buy' },
    { verbs: 'start execute', nouns: 'strategy bot', about: ['asset'] },
    { verbs: 'complete finish finalize', nouns: 'checkout' },
    { verbs: 'checkout', nouns: 'cart basket' },
  ],
  Destructive: [
    { verbs: 'rewrite', nouns: 'history' },
    { verbs: 'deduplicate dedupe', nouns: 'record row contact file table' },
    { verbs: 'vacuum', nouns: 'snapshot file' },
    { verbs: 'scrub anonymize anonymise', nouns: 'data user customer account contact record' },
    { verbs: 'invalidate expire burn', nouns: 'key secret credential certificate' },
    { verbs: 'invalidate', nouns: 'token' },
    { verbs: 'abandon throw', nouns: 'change work edit' },
    { verbs: 'eliminate', nouns: 'row record file entry duplicate' },
    { verbs: 'cull scrap', nouns: 'record row file draft entry backup' },
    { verbs: 'strip', nouns: 'commit history' },
    { verbs: 'rescind', heads: ['credential'] },
    { verbs: 'zap', nouns: 'disk partition' },
    { verbs: 'collect', nouns: 'garbage' },
    { verbs: 'dissolve', nouns: 'team group channel organization workspace' },
    { verbs: 'retire', nouns: 'device host node instance' },
    { verbs: 'trim', nouns: 'stream log history' },
    { verbs: 'reinstall', nouns: 'os system' },
    { verbs: 'format', nouns: 'device card filesystem' },
  ],
  Execute: [
    { verbs: 'end bounce recycle wake bring fire kick signal freeze', heads: ['process'] },
    { verbs: 'close', nouns: 'app application program process' },
    { verbs: 'end', nouns: 'task', about: ['process'] },
    { verbs: 'wake sleep', nouns: 'computer device host pc lan' },
    { verbs: 'recycle', nouns: 'pool worker' },
    { verbs: 'evict taint isolate', nouns: 'pod node host endpoint machine' },
    { verbs: 'promote', nouns: 'deployment rollout build canary replica' },
    { verbs: 'compose', nouns: 'docker down' },
    { verbs: 'serve', nouns: 'model app site directory folder' },
    { verbs: 'forward', nouns: 'port' },
    { verbs: 'materialize backfill', nouns: 'asset dag partition pipeline job' },
    { verbs: 'tune', nouns: 'model llm' },
    { verbs: 'fire', nouns: 'event trigger webhook hook' },
    { verbs: 'flash', nouns: 'firmware board device image rom sketch' },
    { verbs: 'home jog land arm', nouns: 'axis axes robot drone gripper joint motor servo vehicle gantry' },
    { verbs: 'queue enqueue', nouns: 'job build run workflow' },
    { verbs: 'ship', nouns: 'branch build release' },
    { verbs: 'proxy forward relay', nouns: 'request call' },
    { verbs: 'run execute', nouns: 'step' },
    { verbs: 'interpret', nouns: 'code script' },
    { verbs: 'evaluate', nouns: 'expression', about: ['process'] },
    { verbs: 'write', nouns: 'stdin terminal' },
    { verbs: 'make', nouns: 'call', about: ['endpoint', 'process'] },
    { verbs: 'check', nouns: 'checkbox' },
    { verbs: 'visit submit enter choose', nouns: 'url page site form text option', about: ['screen'] },
  ],
  Write: [
    { verbs: 'produce', nouns: 'message event record' },
    { verbs: 'raise', nouns: 'issue ticket request incident alert dispute' },
    { verbs: 'arm', nouns: 'alarm system panel' },
    { verbs: 'cast', nouns: 'vote ballot media video' },
    { verbs: 'dm message', nouns: 'user contact member' },
    { verbs: 'bookmark', nouns: 'post page tweet' },
    { verbs: 'print', nouns: 'document label photo' },
    { verbs: 'assume', nouns: 'role' },
    { verbs: 'optimize', nouns: 'table index' },
    { verbs: 'format', nouns: 'cell range paragraph' },
    { verbs: 'rewrite', nouns: 'file' },
    { verbs: 'track', nouns: 'event' },
    { verbs: 'download', nouns: 'torrent' },
    { verbs: 'drop', nouns: 'pin marker' },
  ],
};
