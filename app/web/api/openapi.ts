import { z } from "zod";
import { IDEMPOTENCY_KEY, type Call } from "./call";
import { TOTAL_HEADER } from "./lists";
import { messageShape } from "./shapes/common";

type JsonSchema = z.core.JSONSchema.JSONSchema;

const BEARER = { bearer: [] };
const SECURITY = { anyone: [], cartOwner: [BEARER, {}], user: [BEARER], admin: [BEARER] };

const IMAGE_FIELD = {
  type: "object",
  required: ["image"],
  properties: { image: { type: "string", contentMediaType: "application/octet-stream" } },
};

const asJson = (schema: unknown) => ({ content: { "application/json": { schema } } });

function inputSchema(input: z.ZodType): JsonSchema {
  const { $schema, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return schema;
}

function parametersOf({ method, path, input, idempotent }: Call) {
  const id = { name: "id", in: "path", required: true, schema: { type: "string" } };
  const takesQuery = input && (method === "GET" || method === "DELETE");
  const query = Object.entries((takesQuery && inputSchema(input).properties) || {});
  return [
    ...(path.includes("{id}") ? [id] : []),
    ...(idempotent ? [{ name: IDEMPOTENCY_KEY, in: "header", schema: { type: "string" } }] : []),
    ...query.map(([name, schema]) => ({ name, in: "query", schema })),
  ];
}

function bodyOf({ method, input, upload }: Call) {
  if (upload)
    return { required: true, content: { "multipart/form-data": { schema: IMAGE_FIELD } } };
  if (!input || method === "GET") return undefined;
  return { required: method !== "DELETE", ...asJson(inputSchema(input)) };
}

/** The OpenAPI 3.1 document, made from the same schemas that check each request. */
export function openApiDocument(calls: Call[]): unknown {
  // Converted together, so that a shape used by many calls is named once.
  const answers = z.toJSONSchema(z.tuple([messageShape, ...calls.map((call) => call.output)]), {
    io: "input",
  });
  const [refusal, ...outputs] = answers.prefixItems ?? [];

  const paths: Record<string, Record<string, unknown>> = {};
  for (const [index, call] of calls.entries()) {
    const parameters = parametersOf(call);
    const isPaged = parameters.some(({ name }) => name === "page");
    const headers = isPaged ? { [TOTAL_HEADER]: { schema: { type: "integer" } } } : undefined;

    (paths[`/api${call.path}`] ??= {})[call.method.toLowerCase()] = {
      summary: call.access === "admin" ? `${call.summary} (admins only)` : call.summary,
      tags: [call.path.split("/")[1]],
      security: SECURITY[call.access],
      parameters,
      requestBody: bodyOf(call),
      responses: {
        [call.status ?? 200]: { description: "Done", headers, ...asJson(outputs[index]) },
        default: { description: "Refused, with the reason", ...asJson(refusal) },
      },
    };
  }

  const document = {
    openapi: "3.1.0",
    info: { title: "Shea", version: "1", description: "Amounts are in Naira." },
    paths,
    components: {
      schemas: answers.$defs,
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    },
  };
  return JSON.parse(JSON.stringify(document).replaceAll("#/$defs/", "#/components/schemas/"));
}
