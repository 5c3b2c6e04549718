import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { answerApi } from "~/web/api/answer";

// Each call is an entry in `web/api/calls`, which says who may make it and also documents it.

export function loader({ request, context }: LoaderFunctionArgs) {
  return answerApi(request, context);
}

export function action({ request, context }: ActionFunctionArgs) {
  return answerApi(request, context);
}
