import { Link, useInRouterContext, useLocation } from "@remix-run/react";
import type { ShopLink } from "~/lib/storefront";
import { personal } from "../personal";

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

/** The page cache draws it with no router. It is a router's link again once scripts have loaded. */
const AccountLink: typeof LinkItem = (link) =>
  useInRouterContext() ? (
    <LinkItem {...link} />
  ) : (
    <li>
      <a href={link.to}>{link.children}</a>
    </li>
  );

export const AccountLinks = personal(
  ({ role }) => role,
  (role) =>
    role ? (
      <>
        {role !== "customer" && <AccountLink to="/admin">Admin</AccountLink>}
        <AccountLink to="/profile">Profile</AccountLink>
        <li>
          <form method="post" action="/logout">
            <button>Logout</button>
          </form>
        </li>
      </>
    ) : (
      <AccountLink to="/login">Login</AccountLink>
    ),
);
