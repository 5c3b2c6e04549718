import qrcode from "qrcode-generator";
import { revokeAllTokens } from "~/domain/users/tokens";
import { endTwoStep, twoStepInvitation } from "~/domain/users/two-step";
import type { User } from "~/lib/users";
import { checkCode, confirmPassword } from "./credentials";

/** The QR code is drawn here, so that the secret goes to no outside service. */
export function invitationFor(user: User): { secret: string; qrCode: string } | null {
  const invitation = twoStepInvitation(user);
  if (!invitation) return null;

  const code = qrcode(0, "M");
  code.addData(invitation.uri);
  code.make();
  return { secret: invitation.secret, qrCode: code.createDataURL(4) };
}

/** Accepting the first code is what turns it on. Either way, every session of the user ends. */
export async function turnTwoStep(
  user: User,
  turn: "on" | "off",
  { password, code }: { password: string; code: string },
): Promise<void> {
  await confirmPassword(user, password);
  checkCode(user, code);
  if (turn === "off") endTwoStep(user.id);
  revokeAllTokens(user.id);
}
