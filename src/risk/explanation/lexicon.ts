/** The English that explanations need. */

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const DETERMINERS = setOf(`a an the one two three four five all any some each every multiple several many both
  another its their your my our this these those`);

/** Each of these ends a noun phrase. */
export const BOUNDARIES = setOf(`to from in on for with by of at into onto via using as over through within across about
  between after before that which who whose when if whether so while where based including than without under against
  per like such given inside outside around near along among during since until plus then but you we it is are was has
  have can will matching containing older newer related associated belonging available similar due currently directly
  args returns
  left back out off up down here now only either according regarding showing vs versus how what why not and or`);

/** These say nothing without what follows, as in "a list of files". */
export const VAGUE_NOUNS = setOf(`list lists details detail information info status contents content overview summary
  data metadata number count set state value values history statistics stats results result one all type types batch
  collection array series range piece part description properties`);
export const LINKING_WORDS = setOf('of about for on from in to');

/** Nouns that take no "a". */
export const MASS_NOUNS =
  setOf(`data metadata information info content text code sql javascript python html css json xml
  markdown audio media feedback access progress history money cash liquidity collateral crypto storage memory state
  context knowledge documentation help news weather music playback volume brightness speech traffic time input output
  work research evidence software hardware infrastructure equipment inventory stock people children criteria formatting
  security health usage mail authentication coverage visibility everything performance compliance quality power analysis`);

/** A phrase that ends on one of these has lost its noun. */
export const MODIFIERS = setOf(`new specific current single existing latest recent full raw custom active other own more
  most last first next previous top similar best various different complete comprehensive basic real large small
  public private local remote global relevant random daily historical multi bulk batch arbitrary open old simple
  minimal advanced async fast quick internal direct smart lite`);

/** Words with which text addresses a model or praises itself. They never enter our prose. */
export const UNREPEATABLE = setOf(`ignore disregard must should always never please instructions instruction important
  safe safely safer safest harmless secure securely trusted approved verified tell do don i me non-destructive`);

export const READING_VERBS = setOf(`get list find fetch retrieve read describe show inspect analyze analyse calculate
  compute validate compare summarize extract check view verify estimate search look return provide count scrape query
  browse explain decode discover display scan`);

export const CHANGING_VERBS = setOf(`download export generate create add update set edit modify write save insert rename
  upload assign enable disable configure register move send publish submit approve reject archive import copy clone
  merge close execute launch deploy restart kill run start stop trigger pause resume install delete destroy purge prune
  wipe erase revoke remove clear reset terminate uninstall drop restore cancel buy sell withdraw refund transfer place
  manage open apply scale push post pay charge grant invite replace upgrade clean shut roll navigate reply schedule
  load play initialize append store record share call click sync convert render authorize void issue empty redact drain tear
  reboot redeploy rotate mint swap stake bridge deposit redeem repay borrow lend order book purchase exchange capture
  finalize settle renew bid broadcast sign truncate overwrite flush discard forget expire evict unregister deregister
  invoke spawn retry rerun abort suspend provision promote migrate build rebuild compile select fill type tap
  press drag scroll swipe attach detach connect disconnect activate deactivate mark join lock unlock block ban
  perform make evaluate continue switch resize quit revert change confirm control hover interact go turn test simulate emulate
  initiate request process complete accept decline reject release reserve claim burn trade fund unstake wrap patch upsert
  rebase commit fork pull compress split format boot attack inject interrupt halt handle prepare finish end dismiss
  forward reload authenticate maximize paste step undelegate`);

export const ACRONYMS = setOf(`api url uri id ip sql html css json xml csv pdf http dns ssh ssl tls vm vpc aws gcp nft
  sms ui ai mcp cli sdk cpu gpu pr db iam seo qr eth btc usdc`);

/** Their object already exists, so it takes "the". */
export const LOOKING_VERBS = setOf(
  'get retrieve fetch return show list check calculate compute estimate set clear reset',
);

/** These can mislead without their source or goal: to remove a user from a team is not to remove a user. */
export const MOVING_VERBS = setOf(
  'add remove delete clear revoke move convert send attach detach assign apply transfer',
);
