import { z } from "zod";
import { email, newPassword, text } from "./fields";

export const loginSchema = z.object({
  email,
  password: z.string("Password is required").min(1, "Password is required").max(200),
});

export const registerSchema = z.object({ name: text("Name", 100), email, password: newPassword });

export type Registration = z.infer<typeof registerSchema>;
