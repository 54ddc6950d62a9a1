export const BUILD_TABS = ['Map', 'Settings', 'Minds', 'What if?'] as const;

export type BuildTab = (typeof BUILD_TABS)[number];

/** With these, the scene shows pins and takes paint. */
export const MAP_TABS: readonly string[] = ['Map', 'Settings'];
