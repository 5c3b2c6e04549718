import type { z } from "zod";
import type { User } from "~/lib/users";

/** "cartOwner" is a bearer or a guest; "anyone" does not look at the token at all. */
export type Access = "anyone" | "cartOwner" | "user" | "admin";

export const IDEMPOTENCY_KEY = "Idempotency-Key";

interface Asking<Who extends Access, Input> {
  request: Request;
  user: Who extends "user" | "admin" ? User : User | null;
  /** The `{id}` of the path. */
  id: string;
  input: Input;
  /** The client's network address, where it is known. */
  from: string | undefined;
  /** Sent with the answer. */
  headers: Headers;
}

/** An answer that is already JSON. */
export class Encoded<Value> {
  declare readonly of: Value;
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

/** One method and path of the API: what serves it, and all that the OpenAPI document says of it. */
export interface Call<
  Who extends Access = Access,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  summary: string;
  access: Who;
  /** The query of a GET, the JSON body of a POST or PUT, or either for a DELETE. */
  input?: Input;
  /** The call reads a multipart body by itself. */
  upload?: true;
  /** It honours the Idempotency-Key header. */
  idempotent?: true;
  output: Output;
  status?: 201;
  run(
    asking: Asking<Who, z.output<Input>>,
  ): z.output<Output> | Encoded<z.output<Output>> | Promise<z.output<Output>>;
}

/** Ties `run` to the schemas, so that the compiler checks every answer against its documentation. */
export function call<Who extends Access, Input extends z.ZodType, Output extends z.ZodType>(
  definition: Call<Who, Input, Output>,
): Call {
  return definition;
}

/** A no that only HTTP has a word for. The shop's own are `Refusal`s. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
