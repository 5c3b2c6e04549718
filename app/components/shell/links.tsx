import { Form, Link, useLocation } from "@remix-run/react";
import type { ShopLink } from "~/lib/storefront";
import type { Role } from "~/lib/users";

/** A list item that knows when it leads to the page on show, query and all. */
export function LinkItem({ to, children }: { to: string; children: string }) {
  const { pathname, search } = useLocation();
  return (
    <li>
      <Link to={to} aria-current={pathname + search === to ? "page" : undefined}>
        {children}
      </Link>
    </li>
  );
}

export function LinkItems({ links }: { links: ShopLink[] }) {
  return links.map(({ path, label }) => (
    <LinkItem key={path} to={path}>
      {label}
    </LinkItem>
  ));
}

export function AccountLinks({ role }: { role: Role | null }) {
  if (!role) return <LinkItem to="/login">Login</LinkItem>;
  return (
    <>
      {role !== "customer" && <LinkItem to="/admin">Admin</LinkItem>}
      <LinkItem to="/profile">Profile</LinkItem>
      <li>
        <Form method="post" action="/logout">
          <button>Logout</button>
        </Form>
      </li>
    </>
  );
}
