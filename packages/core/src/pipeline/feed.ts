/** Hands values, one at a time, to a function that wants to iterate over them. It holds one value at most. */
export class Feed<Value> {
  /** Settles when the consumer returns. It rejects if the consumer does, or if that stops reading early. */
  readonly done: Promise<void>;
  #asked = handled(Promise.withResolvers<void>());
  #given = handled(Promise.withResolvers<IteratorResult<Value, undefined>>());

  constructor(consume: (values: AsyncIterable<Value>) => Promise<void>) {
    let ended = false;
    const next = async () => {
      if (ended) return { done: true, value: undefined } as const;
      this.#asked.resolve();
      const result = await this.#given.promise;
      ended = result.done ?? false;
      return result;
    };
    this.done = Promise.try(consume, { [Symbol.asyncIterator]: () => ({ next }) }).then(() => {
      if (!ended) throw new Error('it stopped reading before the last record');
    });
    this.done.catch((error: unknown) => {
      this.#asked.reject(error);
      this.#asked = handled(Promise.withResolvers());
      this.#asked.reject(error);
    });
  }

  /** Waits until the consumer has dealt with the value before. */
  give(value: Value): Promise<void> {
    return this.#pass({ done: false, value });
  }

  end(): Promise<void> {
    return this.#pass({ done: true, value: undefined });
  }

  /** Makes the consumer's iteration throw, and waits for it to clean up. */
  async fail(reason: unknown): Promise<void> {
    this.#given.reject(reason);
    await this.done.catch(() => {});
  }

  async #pass(result: IteratorResult<Value, undefined>): Promise<void> {
    await this.#asked.promise;
    const given = this.#given;
    this.#asked = handled(Promise.withResolvers());
    this.#given = handled(Promise.withResolvers());
    given.resolve(result);
  }
}

/** Nobody may be waiting when one of these rejects. */
export function handled<Value>(resolvers: PromiseWithResolvers<Value>): PromiseWithResolvers<Value> {
  resolvers.promise.catch(() => {});
  return resolvers;
}
