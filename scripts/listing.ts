/**
 * The README as the extension's page can show it. That page loads only `https` images and links, and the
 * project has no public address, so relative ones go, with the parts that are about the repository.
 */
export function listingOf(readme: string): string {
  return readme
    .replace(/<!-- repository only -->[^]*?<!-- end -->/g, '')
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)/g, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1')
    .replace(/\n{3,}/g, '\n\n');
}
