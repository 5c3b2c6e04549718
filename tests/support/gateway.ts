import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { createPracticeGateway } from "~/services/practice-gateway/gateway";

const SECRET_KEY = "sk_test_for_tests";

/**
 * The practice gateway on a loopback port of its own, as Paystack would be.
 * Set `webhookUrl` to have webhooks delivered, and `fault` to answer API calls some other way.
 */
export async function startGateway() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const practice = createPracticeGateway({
    file: ":memory:",
    secretKey: SECRET_KEY,
    origin: url,
    async deliverWebhook(webhook) {
      gateway.webhooks.push(webhook);
      if (gateway.webhookUrl) await fetch(gateway.webhookUrl, { method: "POST", ...webhook });
    },
  });

  const gateway = {
    ...practice,
    url,
    env: { PAYSTACK_API_URL: url, PAYSTACK_SECRET_KEY: SECRET_KEY },
    webhooks: [],
    webhookUrl: undefined,
    /** `(request, answerNormally) => Response | undefined` */
    fault: undefined,

    /** The buyer pays. `changes` alter what the gateway will report. */
    async pay(reference, changes = {}) {
      const charged = practice.books.charge(practice.books.byReference(reference));
      await practice.announce("charge.success", practice.books.save({ ...charged, ...changes }));
    },

    report(reference, changes) {
      practice.books.save({ ...practice.books.byReference(reference), ...changes });
    },

    stop() {
      server.closeAllConnections();
      server.close();
    },
  };

  server.on("request", async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const body = method === "POST" ? await buffer(incoming).catch(() => "") : undefined;
    const request = new Request(url + incoming.url, { method, headers, body });
    const answer = () => practice.handle(request.clone());
    const response = (await gateway.fault?.(request.clone(), answer)) ?? (await answer());

    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  return gateway;
}
