declare module 'naughty-words' {
  /** By language code. */
  const lists: Readonly<Record<string, readonly string[]>>;
  export default lists;
}
