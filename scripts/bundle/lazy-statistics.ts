import type { Plugin } from 'rolldown';

const MARK = '\0lazy:';

/** Each @stdlib function sets up hundreds of small modules. That now waits for its first call, which many runs never make. */
export const lazyStatistics: Plugin = {
  name: 'lazy-statistics',
  async resolveId(name, importer) {
    if (!name.startsWith('@stdlib/') || importer?.includes('node_modules')) return undefined;
    const found = await this.resolve(name, importer);
    return found && `${MARK}${found.id}`;
  },
  load(id) {
    if (!id.startsWith(MARK)) return undefined;
    return `export default (...values) => require(${JSON.stringify(id.slice(MARK.length))})(...values);`;
  },
};
