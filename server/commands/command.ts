export interface Command {
  summary: string;
  /** Names of the arguments that it needs, as the help shows them. */
  operands?: string[];
  flags?: string[];
  run(operands: string[], flags: Set<string>): Promise<void>;
}
