import { BlockBlobClient, RestError } from '@azure/storage-blob';
import { errorMessage } from '@metaferry/core';
import type { Bucket } from '@metaferry/object-store';

/** A larger file goes in blocks, so that a retry repeats little. Blocks show only once they are all committed. */
const BLOCK_BYTES = 8 * 2 ** 20;

const CHECK_TOKEN = 'Check that the SAS token is whole, has not expired, and is for this container.';
const HINTS: Record<string, string> = {
  AuthenticationFailed: CHECK_TOKEN,
  AuthorizationFailure: `${CHECK_TOKEN} Check the account's firewall too.`,
  AuthorizationPermissionMismatch: 'Give the SAS token the permissions read, write and delete.',
  ContainerNotFound: 'Check the name of the container, or create it.',
};

/** From the header, since a reply to HEAD has no body. */
const codeOf = (error: unknown) => (error instanceof RestError && error.response?.headers.get('x-ms-error-code')) || '';

export function azureBucket(url: URL): Bucket {
  const folder = url.origin + url.pathname.replace(/\/+$/, '');
  const blob = (name: string) => new BlockBlobClient(`${folder}/${encodeURIComponent(name)}${url.search}`);

  const inspect: Bucket['inspect'] = async (name, { signal }) => {
    try {
      const { etag, metadata = {} } = await blob(name).getProperties({ abortSignal: signal });
      return { etag: etag!, metadata };
    } catch (error) {
      if (codeOf(error) === 'BlobNotFound') return 'absent';
      if (codeOf(error) === 'AuthorizationPermissionMismatch') return 'hidden';
      throw error;
    }
  };

  return {
    inspect,
    probe: async (name, call) => ((await inspect(name, call)) === 'hidden' ? 'hidden' : 'absent'),

    async put({ file, contentType, metadata, replaces }, { signal, onProgress }) {
      try {
        await blob(file.name).uploadFile(file.path, {
          blobHTTPHeaders: { blobContentType: contentType },
          metadata,
          conditions: replaces === undefined ? { ifNoneMatch: '*' } : { ifMatch: replaces },
          blockSize: BLOCK_BYTES,
          maxSingleShotSize: BLOCK_BYTES,
          abortSignal: signal,
          onProgress,
        });
        return 'written';
      } catch (error) {
        if (codeOf(error) === 'BlobAlreadyExists' || codeOf(error) === 'ConditionNotMet') return 'taken';
        throw error;
      }
    },

    async remove(name, { signal }) {
      await blob(name).deleteIfExists({ abortSignal: signal });
    },

    explain(error) {
      const status = error instanceof RestError ? error.statusCode : undefined;
      const cause = status ? `the server answered ${status} ${codeOf(error)}`.trim() : errorMessage(error);
      return { cause, hint: HINTS[codeOf(error)] };
    },
  };
}
