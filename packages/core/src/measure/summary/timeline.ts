import { getOrCreate } from '../../base/maps.ts';
import type { Labels, Observation } from '../observation.ts';
import { addToGroup, createGroup, type Group, mergeGroup } from './group.ts';

const MOST = { blocks: 1024, groups: 4000 };

export interface Block {
  requests: number;
  /** The times of the first and the last failure. */
  first: number;
  last: number;
  /** The failed calls, by their labels as JSON. */
  failed: Map<string, Group>;
}

/**
 * When calls were made, and which failed. Blocks double in width until they are few enough, so the result is bounded
 * and does not depend on the order of the records.
 */
export interface Timeline {
  widthMs: number;
  blocks: Map<number, Block>;
  groups: number;
}

export function createTimeline(): Timeline {
  return { widthMs: 125, blocks: new Map(), groups: 0 };
}

export function addSuccess(timeline: Timeline, time: number): void {
  const index = Math.floor(time / timeline.widthMs);
  const known = timeline.blocks.get(index);
  (known ?? blockAt(timeline, index)).requests += 1;
  if (!known) keepBounded(timeline);
}

export function addFailure(timeline: Timeline, time: number, labels: Labels, call: Observation, tag: number): void {
  const block = blockAt(timeline, Math.floor(time / timeline.widthMs));
  block.requests += 1;
  block.first = Math.min(block.first, time);
  block.last = Math.max(block.last, time);
  addToGroup(groupIn(timeline, block, JSON.stringify(labels)), call, tag);
  keepBounded(timeline);
}

export function mergeTimeline(target: Timeline, source: Timeline): void {
  if (source.widthMs > target.widthMs) widen(target, source.widthMs);
  pour(target, source);
  keepBounded(target);
}

function keepBounded(timeline: Timeline): void {
  while (timeline.blocks.size > (timeline.groups > MOST.groups ? 2 : MOST.blocks))
    widen(timeline, 2 * timeline.widthMs);
}

function widen(timeline: Timeline, widthMs: number): void {
  const narrow = { ...timeline };
  Object.assign(timeline, createTimeline(), { widthMs });
  pour(timeline, narrow);
}

function pour(target: Timeline, source: Timeline): void {
  for (const [index, { requests, first, last, failed }] of source.blocks) {
    const block = blockAt(target, Math.floor(index / (target.widthMs / source.widthMs)));
    block.requests += requests;
    block.first = Math.min(block.first, first);
    block.last = Math.max(block.last, last);
    for (const [key, group] of failed) mergeGroup(groupIn(target, block, key), group);
  }
}

function blockAt({ blocks }: Timeline, index: number): Block {
  return getOrCreate(blocks, index, createBlock);
}

function createBlock(): Block {
  return { requests: 0, first: Number.POSITIVE_INFINITY, last: Number.NEGATIVE_INFINITY, failed: new Map() };
}

function groupIn(timeline: Timeline, { failed }: Block, key: string): Group {
  if (!failed.has(key)) timeline.groups += 1;
  return getOrCreate(failed, key, createGroup);
}
