// The part of saxen that the shop uses. It has no types of its own.
declare module "saxen" {
  type Decode = (text: string) => string;

  interface Hooks {
    openTag(name: string, attributes: () => Record<string, string>, decode: Decode): void;
    closeTag(name: string): void;
    text(text: string, decode: Decode): void;
    cdata(text: string): void;
  }

  /** Throws where the XML is not well formed. */
  export class Parser {
    on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): this;
    write(chunk: string): this;
    end(): void;
  }
}
