import { mkdtempDisposable, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputFile, MetaferryError, type SourceContext, type SourceRecord, UsageError } from '@metaferry/core';
import { HttpClient, HttpError, type HttpRequest } from '@metaferry/http';
import * as z from 'zod';
import type { SqlflowOptions } from './options.ts';
import { readExport } from './read/export.ts';

type ApiContext = SourceContext<SqlflowOptions>;

const FIRST_POLL_MS = 250;
const LONGEST_POLL_MS = 10_000;
/** The server sends only `fdd` unless it is asked for more. */
const RELATION_TYPES = 'fdd,fdr,call,er';

const jobStatus = z.object({ status: z.string(), errorMessage: z.string().nullish() });
const jobSummary = z.object({
  data: z.union([
    jobStatus,
    z.object({ jobDetails: z.tuple([jobStatus], jobStatus) }).transform(({ jobDetails }) => jobDetails[0]),
  ]),
});

/** Waits for the job to end, and reads its export as a file is read. */
export async function* pullJob(context: ApiContext): AsyncGenerator<SourceRecord[]> {
  await using job = new Job(context);
  await job.finish();
  await using folder = await mkdtempDisposable(join(tmpdir(), 'metaferry-sqlflow-'));
  const path = join(folder.path, 'export.json');
  await job.download(path);
  const file = new InputFile({ path, name: job.name, size: (await stat(path)).size }, { signal: context.signal });
  yield* readExport(file, context);
}

export async function checkJob(context: ApiContext): Promise<void> {
  await using job = new Job(context);
  await job.hasEnded();
}

class Job implements AsyncDisposable {
  readonly name: string;
  readonly #context: ApiContext;
  readonly #client: HttpClient;

  constructor(context: ApiContext) {
    const { url, userId, secretKey, jobId, timeout, retries, rateLimit } = context.options;
    // Without a job id the server would export whichever job is the latest.
    if (!userId || !jobId) {
      throw new UsageError({
        code: 'missing-option',
        message: `the sqlflow source needs "${userId ? 'jobId' : 'userId'}" to pull from "url"`,
        hint: "SQLFlow shows the user id on the account page, and a job's id in the job list.",
      });
    }
    this.name = `SQLFlow job ${jobId}`;
    this.#context = context;
    const logIn = async (anonymous: Pick<HttpClient, 'json'>) => {
      const request = { path: 'user/generateToken', form: { userId, secretKey } };
      return (await anonymous.json(request, z.object({ token: z.string() }))).token;
    };
    const token = secretKey === undefined ? undefined : logIn;
    this.#client = new HttpClient(
      { service: 'SQLFlow', url: url!, timeout, retries, rateLimit, token, tokenField: 'token', statusInBody },
      context,
    );
  }

  /** Throws if the job has failed. */
  async hasEnded(): Promise<boolean> {
    const { data } = await this.#client.json(this.#request('displayUserJobSummary'), jobSummary);
    if (data.status === 'fail' || data.status === 'delete') {
      const cause = data.errorMessage ? `: ${data.errorMessage}` : '';
      throw new MetaferryError({
        code: 'sqlflow-job-failed',
        message: `${this.name} ${data.status === 'fail' ? 'failed' : 'was deleted'}${cause}`,
        hint: 'Submit the job again in SQLFlow, and set "jobId" to the new job.',
      });
    }
    if (data.status === 'partial_success') {
      this.#context.warn({
        code: 'sqlflow-missing-lineage',
        message: `${this.name} succeeded only in part`,
        hint: "See the job's errors in SQLFlow.",
      });
    }
    return data.status === 'success' || data.status === 'partial_success';
  }

  async finish(): Promise<void> {
    const { options, signal } = this.#context;
    let remainingMs = options.wait * 1000;
    for (let pauseMs = FIRST_POLL_MS; !(await this.hasEnded()); pauseMs = Math.min(2 * pauseMs, LONGEST_POLL_MS)) {
      if (remainingMs <= 0) {
        throw new MetaferryError({
          code: 'sqlflow-job-unfinished',
          message: `${this.name} has not ended after ${options.wait} s`,
          hint: 'Run again later, or raise "wait".',
        });
      }
      await sleep(Math.min(pauseMs, remainingMs), undefined, { signal });
      remainingMs -= pauseMs;
    }
  }

  async download(path: string): Promise<void> {
    const exportBy = (call: string) =>
      this.#client.download(this.#request(call, { showRelationType: RELATION_TYPES }), path);
    try {
      await exportBy('exportFullLineageAsJson');
    } catch (error) {
      if (!(error instanceof HttpError && error.status === 404)) throw error;
      // The name of the same call on older servers.
      await exportBy('exportLineageAsJson');
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#client[Symbol.asyncDispose]();
  }

  #request(call: string, fields?: Record<string, string>): HttpRequest {
    const { userId, jobId } = this.#context.options;
    return { path: `sqlflow/job/${call}`, form: { userId, jobId, ...fields }, repeatable: true };
  }
}

/** SQLFlow sends most failures as HTTP 200, with the status in `code` as a number or as text. */
function statusInBody(text: string): number | undefined {
  try {
    return z.object({ code: z.coerce.number() }).parse(JSON.parse(text)).code;
  } catch {
    return undefined;
  }
}
