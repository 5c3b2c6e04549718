import { z } from "zod";
import { ROLES } from "../users";
import { email, newPassword, text, tick } from "./fields";

const name = text("Name", 100);
const role = z.enum(ROLES, "Role must be customer, staff or admin");
const password = z
  .string("Password is required")
  .min(1, "Password is required")
  .max(200, "Password can have at most 200 characters");

export const loginSchema = z.object({
  email,
  password,
  /** From an authenticator app, for a user with two-step login. */
  code: z.string().max(20, "Enter the 6-digit code").optional(),
});

export const registerSchema = z.object({ name, email, password: newPassword });

export const newUserSchema = registerSchema.extend({ role: role.default("customer") });

export const userSchema = z.object({ name, email, role });

const LIMIT = "The limit must be a percentage from 0 to 100";

/** An empty box is not sent, so `showsGrants` says that the form had the boxes. */
export const userEditSchema = userSchema.extend({
  showsGrants: z.boolean().optional(),
  confirmsTransfers: z.boolean().optional(),
  countsStock: z.boolean().optional(),
  cancelsOrders: z.boolean().optional(),
  lowersOrders: z.boolean().optional(),
  givesDiscounts: z.boolean().optional(),
  discountLimit: z.number(LIMIT).min(0, LIMIT).max(100, LIMIT).optional(),
  getsOrderMail: tick,
});

/** For the newsletter and for a forgotten password. */
export const emailSchema = z.object({ email });

export const nameSchema = z.object({ name });

export const passwordSchema = z.object({ password });

export const newPasswordSchema = z.object({ password: newPassword });

export const passwordChangeSchema = z.object({ password, newPassword });

export const codeSchema = z.object({ code: text("Code", 20) });

export const twoStepSchema = codeSchema.extend({ password });

export type Credentials = z.infer<typeof loginSchema>;
export type Registration = z.infer<typeof registerSchema>;
