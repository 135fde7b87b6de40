/** Public: `@layout`, `--layout` and JSON use these. They stand apart from the registry, whose readers need them. */
export const LAYOUT_NAMES = ['contest', 'dash', 'plain'] as const;

export type LayoutName = (typeof LAYOUT_NAMES)[number];

export function isLayoutName(name: string): name is LayoutName {
  return LAYOUT_NAMES.some((known) => known === name);
}

/** The two forms of a report, which `--report` takes. Each layout has one as its default. */
export const REPORT_STYLES = ['contest', 'positions'] as const;

export type ReportStyle = (typeof REPORT_STYLES)[number];
