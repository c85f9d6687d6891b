"""Writes NAME.CODEC.parquet for NAME.jsonl, with the types that a warehouse would give the columns."""

import json
import sys
from datetime import datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

name, *codecs = sys.argv[1:]
with open(f"{name}.jsonl", encoding="utf-8") as lines:
    rows = [json.loads(line) for line in lines]


def column(key: str) -> pa.Array:
    values = [row[key] for row in rows]
    if key in ("timestamp", "start_time", "end_time"):
        return pa.array([value and datetime.fromisoformat(value) for value in values], pa.timestamp("us", "UTC"))
    if key == "total_cost":
        return pa.array([Decimal(str(value)) for value in values], pa.decimal128(18, 9))
    if key == "audit_tags":
        return pa.array([list(value.items()) for value in values], pa.map_(pa.string(), pa.string()))
    return pa.array(values).dictionary_encode() if key == "route" else pa.array(values)


table = pa.table({key: column(key) for key in rows[0]})
for codec in codecs:
    pq.write_table(table, f"{name}.{codec}.parquet", compression=codec, row_group_size=2500)
pq.write_table(table, f"{name}.checked.parquet", compression="none", write_page_checksum=True, data_page_size=1000)
if "route" in table.column_names:
    pq.write_to_dataset(table, f"{name}.partitioned", partition_cols=["route", "model"])
