import { type Context, UsageError } from '@metaferry/core';

const isLoopback = ({ hostname }: URL) => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** The token marks an emulator or a custom domain. An Azure host is accepted without one, so as to say that it is missing. */
export const isContainerUrl = (url: URL): boolean =>
  /^https?:$/.test(url.protocol) && (url.searchParams.has('sig') || url.hostname.includes('.blob.core.'));

const unusable = (message: string, hint: string) =>
  new UsageError({ code: 'invalid-option', field: 'out', message, hint });

/** Hides the SAS token, and throws if there is none or if it would travel unencrypted. */
export function protectToken(url: URL, hideSecret: Context['hideSecret']): void {
  const signature = url.searchParams.get('sig');
  if (!signature) {
    const hint = 'Append it after a question mark. In a shell, quote the URL, since the token holds ampersands.';
    throw unusable('the URL of the container has no SAS token', hint);
  }
  hideSecret(url.search.slice(1));
  hideSecret(signature);
  if (url.protocol === 'http:' && !isLoopback(url)) {
    throw unusable('the SAS token would be sent unencrypted', 'Use https://.');
  }
  if (!/[^/]/.test(url.pathname)) {
    throw unusable('the URL names no container', 'Use https://ACCOUNT.blob.core.windows.net/CONTAINER/FOLDER?TOKEN.');
  }
}
