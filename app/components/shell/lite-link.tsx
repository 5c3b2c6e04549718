import { useLocation } from "@remix-run/react";
import { useContext } from "react";
import { Lite } from "../lite";

/** A plain link, because the page has to load afresh, with or without its scripts. */
export function LiteLink() {
  const isLite = useContext(Lite);
  const { pathname, search } = useLocation();
  const query = new URLSearchParams({ mode: isLite ? "off" : "on", returnTo: pathname + search });
  return (
    <a href={`/lite?${query}`} rel="nofollow">
      {isLite ? "Leave lite mode" : "Save data: lite mode"}
    </a>
  );
}
