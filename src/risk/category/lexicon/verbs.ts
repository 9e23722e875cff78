import type { Category } from '../../../model/vocabulary.js';

export interface VerbGroup {
  /** What these verbs mean when their object does not say otherwise. */
  category: Category;
  /** The words are often nouns or harmless, so a firmer verb beside them wins. */
  weak?: true;
  words: string;
}

/** Base forms, grouped by meaning. Inflections are derived. */
export const VERB_GROUPS = {
  fetch: {
    category: 'Read',
    words: `get list search find fetch retrieve read lookup describe show inspect obtain enumerate peek recall
      discover explore locate ls cat grep glob whoami listar buscar obtener obtiene consultar obter busca
      introspect hget hgetall mget lrange smembers lista consulta obtenir lister rechercher chercher abrufen
      suchen listele listeler getir получить найти`,
  },
  compute: {
    category: 'Read',
    words: `analyze analyse calculate calc compute validate compare estimate explain summarize detect
      identify predict recommend suggest assess parse extract classify diagnose determine translate
      transcribe decode encode lint preview simulate visualize infer examine investigate quantify solve
      geocode autocomplete interpret multiply divide subtract tokenize recognize decompile
      disassemble encrypt decrypt critique brainstorm deduce derive correlate interpolate calcular analizar
      decompose`,
  },
  look: {
    category: 'Read',
    weak: true,
    words: `query view check return count verify scan display provide look see ask browse scrape crawl convert
      diff audit review filter monitor watch wait poll measure rank score forecast research screenshot ping
      tell think plan quote inform evaluate resolve download export render format capture track trace give
      learn understand answer echo tail normalize greet observe print access receive aggregate sum sort plot
      present consult reason reflect probe survey discern tally match`,
  },
  produce: {
    category: 'Read',
    weak: true,
    words: `generate prepare compose produce design synthesize optimize rewrite paraphrase rephrase transform
      compress upscale crop roll imagine beautify minify standardize concatenate`,
  },
  change: {
    category: 'Write',
    words: `create add update set edit modify write save insert upsert append prepend rename upload assign attach
      enable disable configure register move replace persist remember memorize activate deactivate toggle
      initialize init duplicate adjust amend reorder reassign customize ingest enroll mkdir mv cp apply
      organize rearrange promote demote crear criar actualizar atualizar guardar populate annotate override
      suppress protect adopt associate extend freeze align arrange categorize relocate reschedule increment
      decrement hset mset lpush rpush sadd zadd xadd crea cria agregar adicionar editar modificar créer
      ajouter modifier erstellen oluştur olustur oluşturur ekle ekler güncelle günceller создать обновить
      добавить alter synchronize revise enqueue chmod chown unzip onboard enforce reprocess atualiza actualiza edita
      agrega aggiorna aggiungi erstellt aktualisieren`,
  },
  send: {
    category: 'Write',
    words: `send publish submit inscribe reply notify invite approve reject accept decline respond login logout
      authenticate authorize connect disconnect join grant unsubscribe acknowledge escalate signup enviar
      repost retweet upvote downvote propose contribute enlist deny impersonate rsvp signin signout envia
      envoyer senden отправить envía invia sendet remind dial subscribe resubscribe`,
  },
  shelve: {
    category: 'Write',
    words: `archive unarchive unassign unlink detach unfollow unlike unpin unstar unblock unlock unmute unpublish
      dismiss undelete reopen unshare unset untag unhide snooze deselect unwatch unban undo redo recover
      ungroup unprotect unsave unfavorite unapprove unmark unbind unmount disassociate dissociate retract
      deprecate kick unresolve unstage unmerge unconfirm disarm quarantine silence supersede`,
  },
  alter: {
    category: 'Write',
    weak: true,
    words: `post put patch store record log mark comment tag label link share change import copy clone fork merge
      push commit sync schedule close complete lock block ban mute pin star like follow vote react draft new
      make switch select play skip turn draw fill index define leave forward tweet claim confirm
      checkout load refresh rotate resize split group hide flag setup bind mount rate finish end report fix
      repair stash rebase pull speak dim seek shuffle paste stage enrich seed transition
      squash scaffold preheat equip`,
  },
  manage: { category: 'Write', weak: true, words: 'manage administer handle crud' },
  run: {
    category: 'Execute',
    words: `execute exec transact invoke launch spawn deploy redeploy restart reboot rerun retry relaunch kill shutdown
      undeploy respawn ejecutar executar eval sudo retrigger cordon uncordon rollout hibernate pkill failover
      switchover poweroff unpause deallocate detonate finetune kickoff bruteforce redrive requeue reprovision sideload exécuter exécute ausführen esegui
      выполнить выполняет запустить запускает`,
  },
  operate: {
    category: 'Execute',
    weak: true,
    words: `run start stop trigger call dispatch pause resume suspend abort interrupt halt scale provision install
      upgrade compile build rebuild test debug delegate orchestrate automate control perform replay train
      migrate reload step boot drain exploit inject fuzz spin quit exit continue attack benchmark actuate
      fly takeoff shut power manipulate`,
  },
  drive: {
    category: 'Execute',
    words: `click navigate tap swipe hover emulate scroll drag press goto dblclick doubleclick keypress pinch rightclick
      longpress`,
  },
  enter: { category: 'Execute', weak: true, words: 'open type go interact act' },
  destroy: {
    category: 'Destructive',
    words: `delete destroy purge prune wipe erase truncate expunge shred obliterate nuke forget revoke del rm
      rmdir reimage zeroize decommission deprovision teardown eliminar borrar excluir deletar supprimer löschen
      hdel xdel zrem srem lrem flushdb flushall rmi elimina supprime sil siler удалить удаляет удаление löscht loeschen
      entfernen entfernt rimuovi rimuove eliminare verwijder verwijderen verwijdert apagar apaga exclui deleta borra
      effacer efface usuń usuwa radera hapus menghapus xóa eradicate annihilate disband unsend mkfs rmtree wipefs`,
  },
  remove: {
    category: 'Destructive',
    words: 'remove clear reset cleanup terminate uninstall discard flush evict deregister unregister dispose',
  },
  replace: {
    category: 'Destructive',
    weak: true,
    words: 'drop clean restore rollback revert overwrite empty tear expire invalidate trash redact',
  },
  cancel: { category: 'Write', words: 'cancel void' },
  pay: {
    category: 'Financial',
    words: `pay buy sell withdraw repay borrow lend unstake redeem mint donate disburse remit liquidate pagar
      comprar snipe debit cashout rebalance vender restake unbond offramp onramp preorder refinance multisend keysend rebook acheter kaufen verkaufen оплатить купить
      продать`,
  },
  deal: {
    category: 'Financial',
    weak: true,
    words: `refund charge purchase transfer trade swap stake deposit bridge fund tip bet bid wager invest settle
      burn payout topup book reserve renew rent hire spend wrap unwrap airdrop undelegate redelegate lease
      procure sponsor reimburse order exchange exercise wire short supply harvest prepay recharge zap`,
  },
  commit: {
    category: 'Write',
    weak: true,
    words: 'place issue sign broadcast finalize initiate originate process request release reverse',
  },
} as const satisfies Record<string, VerbGroup>;
export type VerbSense = keyof typeof VERB_GROUPS;
