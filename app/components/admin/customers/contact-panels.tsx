import { Form } from "@remix-run/react";
import { addressLines, type Address } from "~/lib/buying/address";
import { showContact } from "~/lib/customers/contacts";
import type { Contact, CustomerDetail } from "~/lib/customers/customer";
import { chatLink } from "~/lib/storefront";
import { fieldsOf } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Disclosure } from "../../ui/disclosure";
import { Panel } from "../page";
import styles from "./customers.module.css";
import { ContactFields, InstagramLink } from "./parts";

function ContactLink({ kind, value }: Contact) {
  if (kind === "handle") return <InstagramLink handle={value} />;
  return <a href={`${kind === "phone" ? "tel" : "mailto"}:${value}`}>{value}</a>;
}

function ContactButton({ contact, verb }: { contact: Contact; verb: "Confirm" | "Remove" }) {
  return (
    <Form method="post" preventScrollReset>
      <input type="hidden" name="intent" value={`${verb.toLowerCase()}-contact`} />
      <input type="hidden" name="kind" value={contact.kind} />
      <input type="hidden" name="value" value={contact.value} />
      <SubmitButton variant="quiet" small aria-label={`${verb} ${showContact(contact)}`}>
        {verb}
      </SubmitButton>
    </Form>
  );
}

export function ContactsPanel({ contacts }: { contacts: Contact[] }) {
  const [form] = useShopForm({ intent: "add-contact" });
  const checked = contacts.filter(({ isUnchecked }) => !isUnchecked);
  return (
    <Panel title="Contacts">
      <ul>
        {contacts.map((contact) => (
          <li key={showContact(contact)} className={styles.contact}>
            <span>
              <ContactLink {...contact} />{" "}
              {contact.isUnchecked && <Badge tone="warn">Unchecked</Badge>}
            </span>
            {contact.isUnchecked && (
              <div className="cluster">
                <ContactButton contact={contact} verb="Confirm" />
                <ContactButton contact={contact} verb="Remove" />
              </div>
            )}
            {!contact.isUnchecked && contact.kind === "phone" && (
              <a href={chatLink(contact.value)} target="_blank" rel="noreferrer">
                WhatsApp
              </a>
            )}
          </li>
        ))}
      </ul>
      {checked.length < contacts.length && (
        <p className="small muted">
          An unchecked contact was typed on the website, and may be someone else’s. Ask the customer
          before you confirm it.
        </p>
      )}
      <Disclosure title="Add or remove a contact" open={form.status === "error"}>
        <ShopForm form={form} preventScrollReset>
          <input type="hidden" name="intent" value="add-contact" />
          <ContactFields field={fieldsOf(form)} />
          <div>
            <SubmitButton variant="secondary" small>
              Add contact
            </SubmitButton>
          </div>
        </ShopForm>
        <ul>
          {checked.map((contact) => (
            <li key={showContact(contact)} className={styles.contact}>
              <span>{showContact(contact)}</span>
              <ContactButton contact={contact} verb="Remove" />
            </li>
          ))}
        </ul>
      </Disclosure>
    </Panel>
  );
}

export function AddressesPanel({ addresses }: { addresses: Address[] }) {
  if (addresses.length === 0) return null;
  return (
    <Panel title="Addresses">
      {addresses.map((address, index) => (
        <p key={index} className="small">
          {addressLines(address).filter(Boolean).join(", ")}
        </p>
      ))}
    </Panel>
  );
}

interface LoginProps {
  login: CustomerDetail["login"];
  /** The emails of logins that may be theirs. */
  candidates: string[];
}

export function LoginPanel({ login, candidates }: LoginProps) {
  const [form] = useShopForm({ intent: "join" });
  if (login) {
    return (
      <Panel title="Login">
        <p className="small">{`${login.name} (${login.email}) gets this customer’s terms and store credit on the website.`}</p>
        <Form method="post" preventScrollReset>
          <input type="hidden" name="userId" value={login.id} />
          <SubmitButton variant="secondary" small name="intent" value="unjoin">
            Unjoin
          </SubmitButton>
        </Form>
      </Panel>
    );
  }
  return (
    <Panel title="Login">
      <p className="small">
        None is joined, so terms and store credit apply only to orders that staff enter.
      </p>
      <Disclosure title="Join a login" open={form.status === "error"}>
        <ShopForm form={form} preventScrollReset>
          <input type="hidden" name="intent" value="join" />
          <Callout tone="warn">
            Emails are not verified: anyone can register with this customer’s. Ask the customer, on
            a phone or chat that you know, which login they made.
          </Callout>
          <Field
            field={fieldsOf(form)("login")}
            label="Email of the login"
            hint={candidates.length > 0 && `Perhaps ${candidates.join(" or ")}`}
            type="email"
            autoComplete="off"
          />
          <div>
            <SubmitButton variant="secondary" small>
              Join login
            </SubmitButton>
          </div>
        </ShopForm>
      </Disclosure>
    </Panel>
  );
}
