import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { LIMITS } from '../../model/limits.ts';

/** Room for a file's old and new text at their largest, escaped as JSON. */
export const MOST_BODY_BYTES = 5 * LIMITS.sourceBytes;

/** A request that is turned down, with its HTTP status. */
export class Rejection extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const json = JSON.stringify(body);
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8' }).end(json);
}

export async function readJson<Body>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The excess is read and dropped, since a client that is cut off never sees the answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BODY_BYTES) {
    throw new Rejection(413, `A request is at most ${MOST_BODY_BYTES / 2 ** 20} MB.`);
  }
  const json = v.pipe(v.string(), v.parseJson(), schema);
  const result = v.safeParse(json, Buffer.concat(chunks).toString());
  if (!result.success) throw new Rejection(400, 'The request is not in the expected form.');
  return result.output;
}
