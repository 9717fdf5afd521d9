import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Readable } from 'node:stream';
import { FormData } from 'undici';

/** A file on disk, which is streamed afresh for each attempt. */
export interface FilePart {
  path: string;
  /** The name that a multipart body gives it. Default: the last part of `path`. */
  filename?: string;
  contentType?: string;
}

type Fields<Value> = Record<string, Value | undefined>;

/** Give at most one of `json`, `form`, `multipart` and `file`. Undefined fields are left out. */
export interface HttpRequest {
  /** Default: POST with a body, and GET without. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Appended to the client's `url`. A whole URL, such as a `next` link, must be on the same origin. */
  path?: string;
  query?: Fields<string | number | boolean>;
  headers?: Record<string, string>;
  json?: unknown;
  form?: Fields<string>;
  multipart?: Fields<string | FilePart>;
  file?: FilePart;
  /**
   * Whether the server may get this call twice without harm. Default: true for GET alone. Any other call is tried again
   * only when the server is known not to have acted on it.
   */
  repeatable?: boolean;
}

export function methodOf({ method, json, form, multipart, file }: HttpRequest): string {
  return method ?? ([json, form, multipart, file].some((body) => body !== undefined) ? 'POST' : 'GET');
}

export const definedEntries = <Value>(fields: Fields<Value> = {}): [string, Value][] =>
  Object.entries(fields).filter((entry): entry is [string, Value] => entry[1] !== undefined);

/** The request with a token in it: as a bearer token, or as the named field of its form. */
export function withToken(request: HttpRequest, token: string, field: string | undefined): HttpRequest {
  if (field === undefined) return { ...request, headers: { ...request.headers, authorization: `Bearer ${token}` } };
  if (request.multipart) return { ...request, multipart: { [field]: token, ...request.multipart } };
  return { ...request, form: { ...request.form, [field]: token } };
}

interface Body {
  body?: string | FormData | Readable;
  headers?: Record<string, string>;
}

export async function bodyOf({ json, form, multipart, file }: HttpRequest): Promise<Body> {
  if (json !== undefined) return { body: JSON.stringify(json), headers: { 'content-type': 'application/json' } };
  if (form) {
    const body = new URLSearchParams(definedEntries(form)).toString();
    return { body, headers: { 'content-type': 'application/x-www-form-urlencoded' } };
  }
  if (multipart) {
    const body = new FormData();
    for (const [name, part] of definedEntries(multipart)) {
      if (typeof part === 'string') body.append(name, part);
      else
        body.append(
          name,
          await openAsBlob(part.path, { type: part.contentType }),
          part.filename ?? basename(part.path),
        );
    }
    return { body };
  }
  if (file) {
    const { size } = await stat(file.path);
    const headers = { 'content-type': file.contentType ?? 'application/octet-stream', 'content-length': String(size) };
    return { body: createReadStream(file.path), headers };
  }
  return {};
}
