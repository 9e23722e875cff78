import type { Evidence } from '../../model/tool-record.js';
import type { Category } from '../../model/vocabulary.js';
import type { Model } from '../learnt/model.js';
import { wordFeatures } from '../learnt/tool-features.js';
import type { Reading } from './reading.js';
import { rank, type Signal } from './signal.js';

const MOST_EVIDENCE = 4;
const MOST_WORDS_TRIED = 6;
const TELLING: readonly Signal['place'][] = [
  'name',
  'main',
  'choice',
  'also',
  'choice-text',
  'cue',
  'parameter',
  'noun',
  'name-also',
  'later',
];

/** Abbreviations and foreign verbs, as English. */
const ENGLISH = new Map(
  Object.entries({
    delete:
      'deletion del rm rmdir eliminar borrar excluir deletar supprimer löschen elimina supprime sil siler удалить hdel xdel zrem srem lrem rmi flushdb flushall',
    execute: 'exec eval sudo ejecutar executar',
    list: 'ls listar',
    read: 'cat',
    search: 'grep glob buscar busca',
    get: 'whoami obtener obtiene obter consultar',
    create: 'mkdir crear criar new',
    update: 'actualizar atualizar',
    save: 'guardar',
    send: 'enviar',
    move: 'mv',
    copy: 'cp',
    calculate: 'calc',
    initialize: 'init',
    navigate: 'goto',
    pay: 'pagar',
    buy: 'comprar',
    manage: 'crud',
    'clean up': 'cleanup clean',
    'tear down': 'teardown tear',
    'shut down': 'shutdown shut',
    'set up': 'setup',
    'look up': 'lookup',
    'roll back': 'rollback',
    'top up': 'topup',
  }).flatMap(([english, words]) => words.split(' ').map((word): [string, string] => [word, english])),
);

const byPlace = (a: Signal, b: Signal): number => TELLING.indexOf(a.place) - TELLING.indexOf(b.place);
const isInOrder = (signal: Signal, index: number, all: readonly Signal[]): boolean =>
  index === 0 || byPlace(all[index - 1] ?? signal, signal) <= 0;

/** The signals that point to a category, most telling first. */
export function supporting(signals: readonly Signal[], category: Category): Signal[] {
  const support = signals.filter((signal) => signal.category === category);
  return support.every(isInOrder) ? support : support.sort(byPlace);
}

/** Of the name and the description's first words, the one that alone makes the category likeliest. */
function weightiestWord({ name, description, opening }: Reading, category: Category, model: Model): Evidence {
  let best = { chance: 0, field: name.field, quote: name.text };
  for (const [{ field, text }, words] of [
    [name, name.words],
    [description, opening],
  ] as const) {
    for (const word of words.filter(({ grammar }) => !grammar).slice(0, MOST_WORDS_TRIED)) {
      const quote = text.slice(word.start, word.end);
      const chance = model(wordFeatures(quote))[rank(category)] ?? 0;
      if (chance > best.chance) best = { chance, field, quote };
    }
  }
  return { rule: 'wording', field: best.field, quote: best.quote };
}

export function evidenceFor(
  reading: Reading,
  support: readonly Signal[],
  category: Category,
  model: Model,
): Evidence[] {
  if (support.length === 0) return [weightiestWord(reading, category, model)];
  const telling = support.filter((signal, index) => index === 0 || signal.place !== 'later');
  return telling.slice(0, MOST_EVIDENCE).map(({ rule, field, quote }) => ({ rule, field, quote }));
}

export function verbFor(support: readonly Signal[]): string | undefined {
  const base = support.find(({ verb }) => verb)?.verb?.base;
  return base && (ENGLISH.get(base) ?? base);
}
