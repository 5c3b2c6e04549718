import { Outlet, useLoaderData } from "@remix-run/react";
import { EntryFrame } from "~/components/account/entry";
import { getSettings } from "~/domain/settings";

export function loader() {
  return { picture: getSettings("hero").slides[0]?.pictures[0] ?? null };
}

export default function Entry() {
  const { picture } = useLoaderData<typeof loader>();
  return (
    <EntryFrame picture={picture}>
      <Outlet />
    </EntryFrame>
  );
}
