import { Form, Link, NavLink, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Icon } from "../ui/icon";
import { MENU, STAFF_MENU } from "./menu";
import { useCan } from "./role";
import styles from "./shell.module.css";

function Menu() {
  const menu = useCan("manage-shop") ? MENU : STAFF_MENU;
  return (
    <nav className={styles.menu} aria-label="Back office">
      {menu.map(({ heading, links }) => (
        <ul key={heading} aria-label={heading}>
          {links.map(({ to, label }) => (
            <li key={to}>
              <NavLink to={to} end={to === "/admin" || to === "/admin/payments"}>
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
      ))}
      <Form method="post" action="/logout">
        <Link to="/">Back to the store</Link>
        <button>Logout</button>
      </Form>
    </nav>
  );
}

export function AdminShell({ shopName, children }: { shopName: string; children: ReactNode }) {
  const { pathname } = useLocation();
  return (
    <div className={styles.shell}>
      <header className={styles.side}>
        <Link to="/admin" className={styles.name}>
          {shopName}
        </Link>
        {/* The key closes the menu once it has led somewhere. */}
        <details key={pathname} className={styles.phone}>
          <summary>
            <Icon name="menu" /> Menu
          </summary>
          <Menu />
        </details>
        <div className={styles.desk}>
          <Menu />
        </div>
      </header>
      <main id="main" className={styles.main}>
        {children}
      </main>
    </div>
  );
}
