import { unescape as decodePercents } from 'node:querystring';
import type { Fields } from '@llm-gate/core/base';

/** How Hive, Spark and pyarrow, and older DuckDB, name the folder of rows with no value. */
const NO_VALUE = ['__HIVE_DEFAULT_PARTITION__', 'NULL'];

/**
 * A partitioned export moves columns out of its files and into the names of their folders, as in
 * `calls/route=%2Fchat/part-0.parquet`. This gives a function that puts them back into a record that lacks them.
 */
export function partitionFiller(file: string): (record: Fields) => void {
  const columns = Array.from(file.matchAll(/(?<=^|\/)([^/=]+)=([^/]*)\//g), ([, name = '', value = '']) => ({
    name: decodePercents(name),
    value: NO_VALUE.includes(value) ? null : decodePercents(value),
  })).reverse();
  return (record) => {
    for (const { name, value } of columns) if (record[name] === undefined) record[name] = value;
  };
}
