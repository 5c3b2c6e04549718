import { Form, Link } from "@remix-run/react";
import type { User } from "~/lib/accounts";
import { plural } from "~/lib/text";
import { Icon } from "../ui/icon";
import styles from "./header.module.css";

interface Props {
  shopName: string;
  user: Pick<User, "role"> | null;
  itemCount: number;
}

export function Header({ shopName, user, itemCount }: Props) {
  return (
    <header className={styles.header}>
      <nav className="container cluster" aria-label="Shop">
        <Link to="/" className={styles.logo}>
          {shopName}
        </Link>
        <Link to="/collections/all">All Products</Link>
        {user?.role === "admin" && <Link to="/admin">Admin</Link>}
        {user && <Link to="/my-orders">My Orders</Link>}
        {user ? (
          <Form method="post" action="/logout">
            <button>Logout</button>
          </Form>
        ) : (
          <Link to="/login">Login</Link>
        )}
        <Link to="/cart" aria-label={`Cart, ${plural(itemCount, "item")}`}>
          <Icon name="bag" />
        </Link>
      </nav>
    </header>
  );
}
