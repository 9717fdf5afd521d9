// The model as a file: a header line, then one record a line. The jsonl connector and stored snapshots share it.
import * as z from 'zod';

export const MODEL_FILE_HEADER = { format: 'metaferry', version: 1 } as const;

export const modelFileHeaderSchema = z.object({ format: z.literal(MODEL_FILE_HEADER.format), version: z.int() });
