import { GateError, groupDigits, type Source } from '@llm-gate/core/base';
import { isDealtTo, type Shard } from '@llm-gate/core/report';
import type { TelemetryFormat } from '@llm-gate/core/telemetry';
import type { Block } from '../records/block.ts';
import type { Batch } from '../records/container.ts';
/**
 * How one file is dealt to shards. Each record is counted by one shard, in turn. The others do not even parse its
 * line, unless records depend on each other, as spans do. The head of the file, which all of them read, tells that.
 */
export interface Deal {
  shard: Shard;
  /** Moves the turn on, so that files of one record do not all go to one shard. */
  offset: number;
  readsAll: boolean;
}

const HEAD_LINES = 1000;

/** What it finds there changes the deal, so the thread that holds the deal must read such a block. */
export function isUndecided({ readsAll }: Deal, { encoding, firstLine }: Block): boolean {
  return !readsAll && encoding === 'lines' && firstLine <= HEAD_LINES;
}

export interface Hand {
  reads(line: number): boolean;
  /** Asked once of each entry that is read. */
  owns(source: Source, format?: TelemetryFormat): boolean;
}

export function handOf(deal: Deal, batch: Batch): Hand {
  // A document may have all its records on one line.
  if (Array.isArray(batch)) return { reads: () => true, owns: () => isDealtTo(deal.shard, deal.offset++) };
  const isShared = (line: number): boolean => deal.readsAll || line <= HEAD_LINES || batch.encoding !== 'lines';
  return {
    reads: (line) => isShared(line) || isDealtTo(deal.shard, deal.offset + line),
    owns({ file, line = 0 }, format) {
      if (format?.stateful && !isShared(line)) {
        throw new GateError(
          `records in the format ${format.name} depend on each other, but the first ${groupDigits(HEAD_LINES)} lines ` +
            'have none, so this file was dealt to the shards line by line. Put them in a file of their own.',
          { file, line },
        );
      }
      deal.readsAll ||= format?.stateful === true;
      return isDealtTo(deal.shard, deal.offset + line);
    },
  };
}
