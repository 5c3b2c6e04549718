import { policyText } from "~/domain/policies";
import { markdownToHtml, plainParagraphs } from "~/lib/markdown";
import { POLICY_TITLES, type Policy } from "~/lib/storefront";
import { pageTags } from "./page-tags";

export function textPage(
  request: Request,
  path: string,
  { title, body }: Record<"title" | "body", string>,
) {
  const tags = pageTags(request, { title, description: plainParagraphs(body)[0], path });
  return { title, html: markdownToHtml(body), tags };
}

export function policyPage(request: Request, policy: Policy) {
  return textPage(request, `/${policy}`, {
    title: POLICY_TITLES[policy],
    body: policyText(policy),
  });
}
