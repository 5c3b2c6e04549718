import { CodeField, CurrentPasswordField } from "../../account/password-fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import styles from "./people.module.css";

export function Invitation({ qrCode, secret }: { qrCode: string; secret: string }) {
  return (
    <>
      <p>Scan this with an authenticator app, or type the key into it.</p>
      <img className={styles.qr} src={qrCode} alt="QR code of the key below" />
      <p>
        Key: <code className={styles.secret}>{secret.replace(/.{4}(?=.)/g, "$& ")}</code>
      </p>
    </>
  );
}

/** Turning it on and turning it off both take the password and a code. */
export function TwoStepForm({ turn }: { turn: "on" | "off" }) {
  const [form, fields] = useShopForm<{ code: string; password: string }>();
  return (
    <ShopForm form={form}>
      <input type="hidden" name="intent" value={turn} />
      <CodeField field={fields.code} />
      <CurrentPasswordField field={fields.password} />
      <div>
        <SubmitButton variant={turn === "on" ? "primary" : "danger"}>{`Turn ${turn}`}</SubmitButton>
      </div>
    </ShopForm>
  );
}
