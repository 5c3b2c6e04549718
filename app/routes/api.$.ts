import type { LoaderFunctionArgs } from "@remix-run/node";
import { answerApi } from "~/web/api/answer";

// Each call is an entry in `web/api/calls`, which says who may make it and also documents it.
// Our own server calls `answerApi` itself. This route is for remix-serve and the dev server.

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { json, ...init } = await answerApi(request, context);
  return new Response(json, init);
}

export const action = loader;
