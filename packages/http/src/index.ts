export { HttpClient, type HttpSettings, type Reply } from './client.ts';
export { HttpError } from './failures.ts';
export * from './options.ts';
export type { FilePart, HttpRequest } from './request.ts';
