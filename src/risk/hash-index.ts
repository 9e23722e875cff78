/** Finds where a 30-bit hash stands in a list. Every word of every text is looked up, and a Map takes several times as long. */
export class HashIndex {
  /** Two numbers to a slot: a hash, and its place counted from 1. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(hashes: ArrayLike<number>) {
    const bits = Math.ceil(Math.log2(hashes.length + 1)) + 1;
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
    for (let place = 0; place < hashes.length; place++) {
      const hash = hashes[place] as number;
      this.slots.set([hash, place + 1], this.slotOf(hash));
    }
  }

  /** -1 if it is not there. */
  placeOf(hash: number): number {
    return (this.slots[this.slotOf(hash) + 1] as number) - 1;
  }

  /** Puts the places of many hashes in `places`. A first pass with no branch lets their waits for memory overlap. */
  placesOf(hashes: readonly number[], places: Int32Array): void {
    for (let at = 0; at < hashes.length; at++) places[at] = this.slots[this.homeOf(hashes[at] as number) + 1] as number;
    for (let at = 0; at < hashes.length; at++) places[at] = places[at] ? this.placeOf(hashes[at] as number) : -1;
  }

  private homeOf(hash: number): number {
    return 2 * (Math.imul(hash, 0x9e3779b1) >>> this.shift);
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = this.homeOf(hash);
    while (slots[slot] !== hash && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
