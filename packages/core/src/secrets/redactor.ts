import type { Diagnostic } from '../faults/diagnostic.ts';

const MASK = '***';
/** A shorter secret is hidden only as a whole word, or no message would be readable. */
const SHORT = 6;
const URL_PASSWORD = /(?<=\b[a-z][a-z\d+.-]{0,30}:\/\/[^\s/:@]{0,200}:)\S+(?=@)/gi;
const URL_PARAMETER = /(?<=[?&;\s](?:sig|signature|password|pwd|token|secret|api_?key|access_token)=)[^\s&;"']+/gi;

/** Takes secrets out of text: those it was told of, and whatever has the place of one in a URL. */
export class Redactor {
  readonly #replacements = new Map<string, string>();
  #pattern: RegExp | undefined;

  /** Also hides the secret as a URL or JSON would spell it, and any password or signature inside it. */
  hide(secret: string, replacement = MASK): void {
    if (secret.trim() === '' || !secret.isWellFormed()) return;
    for (const spelling of [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]) {
      this.#replacements.getOrInsert(spelling, replacement);
    }
    this.#pattern = undefined;
    this.hideCredentials(secret);
  }

  /** Hides only the password or signature in a URL, which a driver may quote apart from the rest. */
  hideCredentials(url: string): void {
    for (const [inner] of [...url.matchAll(URL_PASSWORD), ...url.matchAll(URL_PARAMETER)]) {
      this.hide(inner);
      this.hide(new URLSearchParams(`value=${inner.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('value')!);
    }
  }

  text(text: string): string {
    if (this.#replacements.size > 0) {
      const longestFirst = [...this.#replacements.keys()].toSorted((a, b) => b.length - a.length);
      this.#pattern ??= new RegExp(longestFirst.map(toPattern).join('|'), 'g');
      text = text.replace(this.#pattern, (secret) => this.#replacements.get(secret)!);
    }
    return text.replace(URL_PASSWORD, MASK).replace(URL_PARAMETER, MASK);
  }

  diagnostic(diagnostic: Diagnostic): Diagnostic {
    const redacted = { ...diagnostic };
    for (const field of ['message', 'hint', 'file', 'id'] as const) {
      if (redacted[field] !== undefined) redacted[field] = this.text(redacted[field]);
    }
    return redacted;
  }
}

const toPattern = (secret: string) =>
  secret.length < SHORT ? `(?<![A-Za-z\\d])${RegExp.escape(secret)}(?![A-Za-z\\d])` : RegExp.escape(secret);
