import { policyParagraphs } from "~/domain/policies";
import { POLICY_TITLES, type Policy } from "~/lib/policies";
import { pageTags } from "./page-tags";

export function policyPage(request: Request, policy: Policy) {
  const title = POLICY_TITLES[policy];
  const paragraphs = policyParagraphs(policy);
  const tags = pageTags(request, { title, description: paragraphs[0], path: `/${policy}` });
  return { title, paragraphs, tags };
}
