import type { LoaderFunctionArgs } from "@remix-run/node";
import { readBody } from "~/web/body";
import { found } from "~/web/responses";
import { shop } from "~/workflows/shop";

/** Only a demo without a Paystack key has a practice gateway. */
export async function loader({ request }: LoaderFunctionArgs) {
  const gateway = found(shop().practiceGateway);
  const body = request.method === "POST" ? await readBody(request, 1024) : undefined;
  return gateway.handle(new Request(request.url, { method: request.method, body }));
}

export const action = loader;
