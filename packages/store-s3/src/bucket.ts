import { createReadStream } from 'node:fs';
import { addAbortListener } from 'node:events';
import { unescape } from 'node:querystring';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { errorCode, errorMessage, UsageError } from '@metaferry/core';
import type { Bucket } from '@metaferry/object-store';

const CHECK_CREDENTIALS = 'Check the AWS credentials.';
const HINTS: Record<string, string> = {
  AccessDenied: 'Allow s3:PutObject, s3:GetObject, s3:DeleteObject and s3:ListBucket for this folder.',
  CredentialsProviderError: 'Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or run with a role.',
  ExpiredToken: CHECK_CREDENTIALS,
  InvalidAccessKeyId: CHECK_CREDENTIALS,
  NoSuchBucket: 'Check the name of the bucket, or create it.',
  SignatureDoesNotMatch: CHECK_CREDENTIALS,
};

const statusOf = (error: unknown) => (error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined);
const nameOf = (error: unknown) => (Error.isError(error) ? error.name : '');

export function s3Bucket(url: URL): Bucket {
  if (!url.hostname || url.port || url.username || url.password || url.search || url.hash) {
    throw new UsageError({
      code: 'invalid-option',
      field: 'out',
      message: 'an S3 address is s3://bucket/folder and nothing more',
      hint: 'Put credentials and the endpoint in the AWS environment variables, and write ? as %3F and # as %23.',
    });
  }
  const prefix = unescape(url.pathname).replaceAll(/^\/+|\/+$/g, '');
  const object = (name: string) => ({ Bucket: url.hostname, Key: prefix ? `${prefix}/${name}` : name });
  const agent = { proxyEnv: process.env };
  const client = new S3Client({
    followRegionRedirects: true,
    // Other stores seldom have a host name for each bucket.
    forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL),
    requestHandler: { httpAgent: agent, httpsAgent: agent },
  });

  return {
    // A reply to HEAD has no body, and so cannot tell a missing bucket from a missing object.
    async probe(name, { signal }) {
      try {
        const { Body } = await client.send(new GetObjectCommand(object(name)), { abortSignal: signal });
        await Body?.transformToByteArray();
      } catch (error) {
        if (nameOf(error) === 'AccessDenied') return 'hidden';
        if (nameOf(error) !== 'NoSuchKey') throw error;
      }
      return 'absent';
    },

    async inspect(name, { signal }) {
      try {
        const { ETag, Metadata = {} } = await client.send(new HeadObjectCommand(object(name)), { abortSignal: signal });
        return { etag: ETag!, metadata: Metadata };
      } catch (error) {
        if (statusOf(error) === 404) return 'absent';
        if (statusOf(error) === 403) return 'hidden';
        throw error;
      }
    },

    async put({ file, contentType, metadata, replaces }, { signal, onProgress }) {
      await using content = createReadStream(file.path);
      const condition = replaces === undefined ? { IfNoneMatch: '*' } : { IfMatch: replaces };
      const params = {
        ...object(file.name),
        ...condition,
        Body: content,
        ContentType: contentType,
        Metadata: metadata,
      };
      const upload = new Upload({ client, params }).on('httpUploadProgress', onProgress);
      using _abort = addAbortListener(signal, () => void upload.abort());
      try {
        await upload.done();
        return 'written';
      } catch (error) {
        if (statusOf(error) === 412) return 'taken';
        throw error;
      }
    },

    async remove(name, { signal }) {
      await client.send(new DeleteObjectCommand(object(name)), { abortSignal: signal });
    },

    explain(error) {
      const message = errorMessage(error) || errorCode(error);
      if (message === 'Region is missing') return { cause: 'no AWS region is set', hint: 'Set AWS_REGION.' };
      const status = statusOf(error);
      return {
        cause: status ? `${message} (${status} ${nameOf(error)})` : String(message),
        hint: HINTS[nameOf(error)],
      };
    },
  };
}
