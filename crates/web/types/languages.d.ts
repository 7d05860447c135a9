// What `cargo xtask web` makes of the `page.ftl` files: by language and id, each message, with variables as `{$name}`.

declare const languages: Record<string, Record<string, string>>;
export default languages;
