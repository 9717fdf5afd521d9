"""What one would write for each job with Python's standard library. They validate, merge and sort nothing.

Usage: scripts.py secoda|truedat|queries IN OUT
"""
import csv, json, sys

COLUMNS = ["DATABASENAME", "TYPE", "SCHEMANAME", "TABLENAME", "COLUMNNAME", "DATATYPE", "NULLABLE"]


def secoda(lines, write):
    tables, waiting = {}, {}
    write(COLUMNS)
    for line in lines:
        r = json.loads(line)
        if r["entity_type"] == "table":
            t = tables[r["databuilder_id"]] = (r["database"], r["native_type"].upper(), r["schema"], r["title"])
            for c in waiting.pop(r["databuilder_id"], ()):
                write(t + c)
        else:
            c = (r["title"], r["type"], "N" if r["is_pk"] else "Y")
            if t := tables.get(r["parent_databuilder_id"]):
                write(t + c)
            else:
                waiting.setdefault(r["parent_databuilder_id"], []).append(c)


def truedat(lines, write):
    tables = {}
    write(COLUMNS)
    for r in csv.DictReader(lines, delimiter=";"):
        if r["class"] == "table":
            tables[r["external_id"]] = (r["external_id"].split("/")[2], r["type"].upper(), r["group"], r["name"])
        else:
            table = tables[r["external_id"].rpartition("/")[0]]
            write(table + (r["name"], r["m:data_type_class"], "Y" if r["m:nullable"] == "true" else "N"))


def queries(lines, write):
    for row in csv.reader(lines, delimiter="|"):
        write(row)


job, source, target = sys.argv[1:]
with open(source, encoding="utf-8", newline=None if job == "secoda" else "") as lines:
    with open(target, "w", encoding="utf-8", newline="") as out:
        globals()[job](lines, csv.writer(out, delimiter="|", quoting=csv.QUOTE_ALL, lineterminator="\n").writerow)
