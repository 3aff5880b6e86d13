"""The lab's Prefect flows. Run as a program, it writes their parameter schemas to the file named."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from prefect import flow, get_run_logger
from prefect.runtime import flow_run


@flow
def retrain(model_name: str, dataset_name: str = "default", slope: float = 2.0, rmse: float = 1.0):
    if "MLFLOW_TRACKING_URI" not in os.environ:
        raise RuntimeError("There is no MLflow to log to. Pass mlflowUrl to startPrefect.")
    options = {
        "name": model_name,
        "dataset": dataset_name,
        "slope": slope,
        "metrics": {"rmse": rmse},
        "aliases": ["Staging"],
        "tags": {"prefect_flow_run_id": flow_run.id},
    }
    # MLflow has an environment of its own.
    command = [os.environ["MLFLOW_PYTHON"], Path(__file__).with_name("train.py"), json.dumps(options)]
    training = subprocess.run(command, capture_output=True, text=True)
    if training.returncode != 0:
        raise RuntimeError(f"Training failed: {training.stderr[-2000:]}")
    registered = json.loads(training.stdout.splitlines()[-1])
    get_run_logger().info("Registered version %s of %s", registered["version"], model_name)


@flow
def failing(model_name: str = "default", dataset_name: str = "default"):
    logger = get_run_logger()
    logger.info("Loading the dataset %s", dataset_name)
    logger.warning("12 rows have no label")
    raise ValueError("The dataset has no column 'b'")


@flow
def slow(model_name: str = "default", dataset_name: str = "default"):
    while True:
        time.sleep(1)


@flow
def quick(model_name: str = "default", dataset_name: str = "default"):
    pass


if __name__ == "__main__":
    schemas = {each.name: each.parameters.model_dump_for_openapi() for each in (retrain, failing, slow, quick)}
    Path(sys.argv[1]).write_text(json.dumps(schemas))
