import { z } from "zod";
import { deleteUser, updateUser } from "~/domain/users/changes";
import { listUsers } from "~/domain/users/directory";
import { issueToken } from "~/domain/users/tokens";
import { loginSchema, newUserSchema, registerSchema, userSchema } from "~/lib/schemas/account";
import type { User } from "~/lib/users";
import { checkCredentials } from "~/workflows/users/credentials";
import { addUser, register } from "~/workflows/users/passwords";
import { call } from "../call";
import { rowId } from "../input";
import { list, listQuery } from "../lists";
import { messageShape } from "../shapes/common";
import { toUser, userShape } from "../shapes/user";

const sessionShape = z.object({ user: userShape, token: z.string() });
const startSession = (user: User) => ({ user: toUser(user), token: issueToken("api", user.id) });

/** The user's fields stand both at the top and under `user`, since clients look in either place. */
const changedUserShape = z.object({ ...userShape.shape, user: userShape });
const toChangedUser = (user: User) => ({ ...toUser(user), user: toUser(user) });

export const userCalls = [
  call({
    method: "POST",
    path: "/users/login",
    summary: "Log in",
    access: "anyone",
    input: loginSchema,
    output: sessionShape,
    run: async ({ input, from }) => startSession(await checkCredentials(input, from)),
  }),
  call({
    method: "POST",
    path: "/users/register",
    summary: "Open a customer's account",
    access: "anyone",
    input: registerSchema,
    output: sessionShape,
    status: 201,
    run: async ({ input, from }) => startSession(await register(input, from)),
  }),
  call({
    method: "GET",
    path: "/admin/users",
    summary: "List users, newest first",
    access: "admin",
    input: listQuery.extend({ search: z.string().optional() }),
    output: z.array(userShape),
    run: (asking) => list(asking, (paging) => listUsers(asking.input, paging)).map(toUser),
  }),
  call({
    method: "POST",
    path: "/admin/users",
    summary: "Add a user",
    access: "admin",
    input: newUserSchema,
    output: changedUserShape,
    status: 201,
    run: async ({ input, user }) => toChangedUser(await addUser(input, user.id)),
  }),
  call({
    method: "PUT",
    path: "/admin/users/{id}",
    summary: "Change a user's name, email or role",
    access: "admin",
    input: userSchema.partial(),
    output: changedUserShape,
    run: ({ id, input, user }) => toChangedUser(updateUser(rowId(id), input, user.id)),
  }),
  call({
    method: "DELETE",
    path: "/admin/users/{id}",
    summary: "Delete a user, whose orders stay without their name",
    access: "admin",
    output: messageShape,
    run({ id, user }) {
      deleteUser(rowId(id), user.id);
      return { message: "User deleted successfully!" };
    },
  }),
];
