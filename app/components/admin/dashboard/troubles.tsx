import { Link, useLocation } from "@remix-run/react";
import type { Trouble } from "~/lib/troubles";
import { Callout } from "../../ui/callout";
import styles from "./troubles.module.css";

export function Troubles({ troubles }: { troubles: Trouble[] }) {
  const { pathname } = useLocation();
  return troubles.map(({ name, title, advice, detail, link }) => (
    <Callout key={name} tone="bad">
      <strong>{title}</strong>
      <p>{advice}</p>
      <p className={styles.detail}>{detail}</p>
      {link && link.to !== pathname && (
        <Link to={link.to} className={styles.link}>
          {link.label}
        </Link>
      )}
    </Callout>
  ));
}
