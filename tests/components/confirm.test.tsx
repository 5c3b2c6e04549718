import { createRemixStub } from "@remix-run/testing";
import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { expect, test } from "vitest";
import { ConfirmLink } from "~/components/ui/confirm";
import { Toasts } from "~/components/ui/toasts";

test("a confirm link asks in a toast, and cancelling gives it the focus back", async () => {
  const Page = () => (
    <Toasts notice={null}>
      <ConfirmLink to="/delete" question="Delete this jar?">
        Remove
      </ConfirmLink>
    </Toasts>
  );
  const App = createRemixStub([{ path: "/", Component: Page }]);
  render(<App />);

  await userEvent.click(screen.getByRole("link", { name: "Remove" }));
  expect(screen.getByRole("alertdialog", { name: "Delete this jar?" })).toHaveFocus();

  await userEvent.click(screen.getByRole("button", { name: "Cancel" }));
  expect(screen.queryByRole("alertdialog")).toBeNull();
  expect(screen.getByRole("link", { name: "Remove" })).toHaveFocus();
});
