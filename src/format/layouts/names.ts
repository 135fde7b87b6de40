/** The names of the layouts and the reports. They are apart from the registry, because its readers import them. */

/** These are public: `@layout`, `--layout` and the JSON output use them. */
export const LAYOUT_NAMES = ['contest', 'dash', 'plain'] as const;

export type LayoutName = (typeof LAYOUT_NAMES)[number];

export function isLayoutName(name: string): name is LayoutName {
  return LAYOUT_NAMES.some((known) => known === name);
}

/** The two forms of a report, which `--report` takes. Each layout has one as its default. */
export const REPORT_STYLES = ['contest', 'positions'] as const;

export type ReportStyle = (typeof REPORT_STYLES)[number];
