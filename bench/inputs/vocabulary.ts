const WORDS = ['customer', 'order', 'amount', 'status', 'region', 'created', 'product', 'ledger'];

/** Names and descriptions from a fixed seed, so that an input has the same bytes on every machine. */
export class Vocabulary {
  #seed = 1;

  /** From 0 up to 1. */
  random(): number {
    this.#seed = (Math.imul(this.#seed, 1_664_525) + 1_013_904_223) >>> 0;
    return this.#seed / 2 ** 32;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)]!;
  }

  word(): string {
    return this.pick(WORDS);
  }

  /** One in fifty needs quoting in any format. */
  description(): string {
    return this.random() < 0.02 ? 'Größe "net"; 顧客 | two\nlines' : `The ${this.word()} ${this.word()} of this record`;
  }

  table(index: number): { database: string; schema: string; name: string } {
    return { database: `db_${index % 5}`, schema: `schema_${index % 97}`, name: `${this.word()}_${index}` };
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const ranked = Array.from(items, (item) => ({ item, rank: this.random() }));
    return ranked.toSorted((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
