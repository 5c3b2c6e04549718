import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AccountPage, AccountSection } from "~/components/account/account-page";
import { OrderHistory } from "~/components/account/order-history";
import { NameForm, PasswordForm } from "~/components/account/profile-forms";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { joinedCustomer } from "~/domain/customers/records";
import { listOwnOrders } from "~/domain/orders/view";
import { confirmingFor } from "~/domain/payments/confirming";
import { updateUser } from "~/domain/users/changes";
import { setPassword } from "~/domain/users/users";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { nameSchema, passwordChangeSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";
import { logIn } from "~/web/login";
import { redirectWithNotice } from "~/web/notices";
import { confirmPassword } from "~/workflows/users/credentials";
import { hashPassword } from "~/workflows/users/passwords";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request);
  return {
    user,
    storeCredit: joinedCustomer(user.id)?.storeCredit ?? 0,
    confirming: confirmingFor(user),
    orders: listOwnOrders(user.id, { page: 1, size: 5 }),
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request);
  const form = await readForm(request);

  if (form.get("intent") === "password") {
    return handleForm(form, passwordChangeSchema, async ({ password, newPassword }) => {
      await confirmPassword(user, password);
      setPassword(user, await hashPassword(newPassword));
      return logIn(request, user, "/profile", "Your password is changed");
    });
  }
  return handleForm(form, nameSchema, ({ name }) => {
    updateUser(user.id, { name }, user.id);
    return redirectWithNotice("/profile", "success", "Your name is saved");
  });
}

export const meta = pageTitle("Profile");

export default function Profile() {
  const { user, orders, confirming, storeCredit } = useLoaderData<typeof loader>();
  return (
    <AccountPage user={user} title="Profile">
      {storeCredit > 0 && (
        <Callout tone="good">{`You have ${formatNaira(storeCredit)} of store credit to spend at checkout.`}</Callout>
      )}
      <AccountSection title="My Orders">
        <OrderHistory orders={orders.items} confirming={confirming} />
        {orders.pageCount > 1 && (
          <p className="small">
            <Link to="/my-orders">{`See all ${orders.total} orders`}</Link>
          </p>
        )}
      </AccountSection>
      <AccountSection
        title="Your details"
        text="What we call you. Each order keeps its own address."
      >
        <NameForm name={user.name} />
      </AccountSection>
      <AccountSection title="Password" text="Changing it logs you out on your other devices.">
        <PasswordForm />
      </AccountSection>
      <AccountSection title="Your data" text="Take a copy of what we keep about you, or leave.">
        <div className="cluster">
          <ButtonLink variant="secondary" to="/profile/data" reloadDocument>
            Download my data
          </ButtonLink>
          <ButtonLink variant="quiet" to="/profile/close">
            Close my account
          </ButtonLink>
        </div>
      </AccountSection>
    </AccountPage>
  );
}
