// The two kinds of error that the stand-in answers with.

const PREFIXES = {
  400: "Bad Request: ",
  403: "Forbidden: ",
  409: "Conflict: ",
  429: "Too Many Requests: ",
};

/** Something that can happen to a correct bot. */
export class Refusal extends Error {
  constructor(code, text, parameters) {
    super((PREFIXES[code] ?? "") + text);
    this.body = { ok: false, error_code: code, description: this.message, parameters };
  }
}

/** A request that a correct bot never makes. It also fails the test. */
export class Fault extends Refusal {}

export function tooMany(seconds, Kind = Refusal) {
  return new Kind(429, `retry after ${seconds}`, { retry_after: seconds });
}

export function demand(condition, text) {
  if (!condition) throw new Fault(400, text);
}
