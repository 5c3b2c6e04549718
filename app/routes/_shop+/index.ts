import { redirect } from "@remix-run/node";

export const loader = () => redirect("/collections/all");
