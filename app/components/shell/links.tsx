import { Form, Link, useLocation } from "@remix-run/react";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import type { Category } from "~/lib/catalogue/products";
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

export function CategoryLinks({ categories }: { categories: Category[] }) {
  return (
    <>
      <LinkItem to={ALL_PRODUCTS}>All Products</LinkItem>
      {categories.map(({ slug, name }) => (
        <LinkItem key={slug} to={categoryPath(slug)}>
          {name}
        </LinkItem>
      ))}
    </>
  );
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
