"""train.py OPTIONS: trains and registers one model. The options are those of `train`, as JSON."""

import json
import sys

import mlflow
import pandas
from sklearn.linear_model import LinearRegression


def train(name, slope=2.0, metrics=None, aliases=(), dataset="default", tags=None):
    features = pandas.DataFrame({"a": [0.0, 1.0, 0.0, 1.0], "b": [0.0, 0.0, 1.0, 1.0]})
    model = LinearRegression().fit(features, slope * features.a + features.b)
    with mlflow.start_run(tags=tags) as run:
        mlflow.log_param("slope", slope)
        mlflow.log_input(mlflow.data.from_pandas(features, name=dataset), context="training")
        mlflow.log_metrics({key: float(value) for key, value in (metrics or {}).items()})
        logged = mlflow.sklearn.log_model(
            model,
            name="model",
            registered_model_name=name,
            signature=mlflow.models.infer_signature(features, model.predict(features)),
            # Without a list, MLflow loads the model in another process to find one.
            pip_requirements=["scikit-learn"],
        )
    version = str(logged.registered_model_version)
    for alias in aliases:
        mlflow.MlflowClient().set_registered_model_alias(name, alias, version)
    return {"version": version, "runId": run.info.run_id}


if __name__ == "__main__":
    print(json.dumps(train(**json.loads(sys.argv[1]))))
