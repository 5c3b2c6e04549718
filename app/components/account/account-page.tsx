import { Form, NavLink } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { User } from "~/lib/users";
import styles from "./account-page.module.css";

interface Props {
  user: Pick<User, "name" | "email">;
  title: string;
  children: ReactNode;
}

/** A customer's own pages, with who they are and the way to the others at the side. */
export function AccountPage({ user, title, children }: Props) {
  return (
    <div className={clsx("container", styles.page)}>
      <div className={styles.side}>
        <p className={styles.name}>{user.name}</p>
        <p className="muted small">{user.email}</p>
        <nav className={styles.links} aria-label="Your account">
          <NavLink to="/profile">Profile</NavLink>
          <NavLink to="/my-orders">My Orders</NavLink>
          <Form method="post" action="/logout">
            <button name="returnTo" value="/login">
              Logout
            </button>
          </Form>
        </nav>
      </div>
      <div className={clsx("stack", styles.main)}>
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}

export function AccountSection(props: { title: string; text?: string; children: ReactNode }) {
  return (
    <section className={clsx(styles.section, props.text && styles.beside)}>
      <div>
        <h2>{props.title}</h2>
        {props.text && <p className="muted small">{props.text}</p>}
      </div>
      <div className="stack">{props.children}</div>
    </section>
  );
}
