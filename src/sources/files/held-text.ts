/** Lines gathered in one growing buffer: an object for each would take many times the size of an indented file. */
export class HeldText {
  #buffer = Buffer.alloc(0);
  size = 0;

  append(line: Buffer): void {
    const needed = this.size + line.length + 1;
    if (needed > this.#buffer.length) this.#buffer = Buffer.concat([this.bytes()], Math.ceil(needed * 1.5));
    this.size += line.copy(this.#buffer, this.size);
    this.size += this.#buffer.write('\n', this.size);
  }

  bytes(): Buffer {
    return this.#buffer.subarray(0, this.size);
  }

  async *drain(): AsyncGenerator<Buffer> {
    const bytes = this.bytes();
    this.#buffer = Buffer.alloc(0);
    this.size = 0;
    yield bytes;
  }
}
