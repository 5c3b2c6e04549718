import { plural } from "~/lib/text";
import type { FieldAt } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { Callout } from "../../ui/callout";

export function InstagramLink({ handle }: { handle: string }) {
  const profile = `https://www.instagram.com/${encodeURIComponent(handle)}`;
  return <a href={profile} target="_blank" rel="noreferrer">{`@${handle}`}</a>;
}

export function RefusedParcels({ count }: { count: number }) {
  if (count === 0) return null;
  return <Callout tone="warn">{`This customer has refused ${plural(count, "parcel")}.`}</Callout>;
}

export function ContactFields({ field }: { field: FieldAt }) {
  return (
    <>
      <Field field={field("phone")} label="Phone" type="tel" autoComplete="off" />
      <Field field={field("email")} label="Email" type="email" autoComplete="off" />
      <Field
        field={field("handle")}
        label="Instagram handle"
        autoComplete="off"
        autoCapitalize="none"
      />
    </>
  );
}
