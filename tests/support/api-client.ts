import { randomUUID } from "node:crypto";
import { Ajv2020 } from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { ADDRESS, PASSWORD } from "./samples";

/** Clients of a served shop's API. Every answer is checked against its OpenAPI document. */
export async function apiOf({ url }) {
  const document = await (await fetch(`${url}/api/openapi.json`)).json();
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, "api");
  const succeeded = new Set();

  function expectDocumented(method, pathname, { status, body }) {
    const template = Object.keys(document.paths).find(
      (path) =>
        new RegExp(`^${path.replace("{id}", "[^/]+")}$`).test(pathname) &&
        document.paths[path][method],
    );
    const answer = status < 300 ? status : "default";
    const pointer = template
      ? `paths/${encodeURIComponent(template.replaceAll("/", "~1"))}/${method}/responses/${answer}/content/application~1json/schema`
      : "components/schemas/Message";

    expect(ajv.validate({ $ref: `api#/${pointer}` }, body) || ajv.errors).toBe(true);
    if (status < 300) succeeded.add(`${method} ${template}`);
  }

  function client(token) {
    async function send(method, path, payload, headers = {}) {
      const isRaw = typeof payload === "string" || payload instanceof FormData;
      const response = await fetch(`${url}/api${path}`, {
        method,
        headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
        body: isRaw ? payload : JSON.stringify(payload),
      });
      const answer = {
        status: response.status,
        headers: response.headers,
        body: await response.json(),
      };
      expectDocumented(method.toLowerCase(), new URL(response.url).pathname, answer);
      return answer;
    }

    /** For a call that must succeed: answers with its body alone. */
    const must = (method) => async (path, payload) => {
      const { status, body } = await send(method, path, payload);
      if (status >= 300) throw new Error(`${method} ${path}: ${status} ${body.message}`);
      return body;
    };
    return { send, get: must("GET"), post: must("POST"), put: must("PUT"), delete: must("DELETE") };
  }

  const guest = client();
  const session = ({ user, token }) => ({ ...client(token), user, token });
  return {
    document,
    succeeded,
    client,
    guest,
    logIn: async (credentials) => session(await guest.post("/users/login", credentials)),
    async register(extras) {
      const account = {
        name: "Sample buyer",
        email: `${randomUUID()}@example.com`,
        password: PASSWORD,
      };
      return session(await guest.post("/users/register", { ...account, ...extras }));
    },
  };
}

export function checkoutOf(product, { quantity = 1, ...extras } = {}) {
  const checkoutItems = [{ productId: String(product.id), quantity, ...extras }];
  return { checkoutItems, shippingAddress: ADDRESS, paymentMethod: "Paystack" };
}

export const paidWith = (reference) => ({ paymentStatus: "paid", paymentDetails: { reference } });
