import { z } from "zod";
import { PAYSTACK_KEY } from "../config";
import { passwordSchema } from "./account";
import { email, text } from "./fields";

export const paystackSchema = passwordSchema.extend({
  secretKey: text("Secret key")
    .refine((key) => !key.startsWith("pk_"), {
      error: "That is the public key. Copy the secret key, which starts with sk_",
      abort: true,
    })
    .refine(
      (key) => PAYSTACK_KEY.test(key) && /^[\w-]+$/.test(key),
      "A secret key starts with sk_live_ or sk_test_, and has no spaces",
    ),
});

const PORT = "Port must be a number such as 465 or 587";

export const mailSchema = passwordSchema.extend({
  host: text("Server", 253)
    .toLowerCase()
    .refine(
      (host) => /^[a-z0-9.-]+$/.test(host) && URL.canParse(`https://${host}`),
      "Enter the server's name alone, such as smtp.example.com",
    ),
  port: z.number(PORT).int(PORT).min(1, PORT).max(65535, PORT),
  user: text("User name").optional(),
  mailPassword: z.string().max(1000, "That password is too long").optional(),
  from: email,
});
