import { ErrorPage } from "~/components/error-page";
import { pageTitle } from "~/lib/page-title";
import { notFound } from "~/web/responses";

export function loader() {
  throw notFound();
}

export const action = loader;
export const meta = pageTitle();
export const ErrorBoundary = ErrorPage;
export default ErrorPage;
