"""register_many.py DATABASE NAME...: writes straight to MLflow's tables, since REST takes three calls a model."""

import sqlite3
import sys
import time

database, *names = sys.argv[1:]
rows = [{"name": name, "now": time.time_ns() // 1_000_000} for name in names]

with sqlite3.connect(database, timeout=30) as connection:
    for statement in [
        "insert into registered_models (name, creation_time, last_updated_time) values (:name, :now, :now)",
        """insert into model_versions (name, version, creation_time, last_updated_time, current_stage, status, source)
           values (:name, 1, :now, :now, 'None', 'READY', 'mlflow-artifacts:/' || :name)""",
        "insert into registered_model_aliases (name, alias, version) values (:name, 'Production', 1)",
    ]:
        connection.executemany(statement, rows)
