import type { ActionFunctionArgs } from "@remix-run/node";
import { readBody } from "~/web/body";
import { receiveWebhook } from "~/workflows/payments/webhook";

const WEBHOOK_LIMIT = 256 * 1024;

export async function action({ request }: ActionFunctionArgs) {
  const body = await readBody(request, WEBHOOK_LIMIT);
  const isSigned = await receiveWebhook(body, request.headers.get("x-paystack-signature"));
  return isSigned ? new Response("OK") : new Response("Bad signature", { status: 401 });
}

export function loader() {
  return new Response("Paystack posts its events here.", {
    status: 405,
    headers: { Allow: "POST" },
  });
}
