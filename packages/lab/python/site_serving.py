"""The documented routes of the ExaMLOps Ray Serve app, on real models from MLflow. site_ray.py hosts them."""

import os
import random

import numpy
from fastapi import Depends, FastAPI, Header, HTTPException, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from site_metrics import measured
from site_models import DEFAULT_ALIAS, BadInput, HotSet, NotServed

app = FastAPI()
hot = HotSet()
hot.reload()
splits = {}


def require_admin(authorization: str | None = Header(None)):
    if not authorization:
        raise HTTPException(401, "Missing bearer token")
    if authorization != f"Bearer {os.environ['RAY_SERVE_ADMIN_TOKEN']}":
        raise HTTPException(403, "Invalid bearer token")


ADMIN = [Depends(require_admin)]


def verdict(is_ready):
    return Response(status_code=200 if is_ready else 400)


@app.exception_handler(NotServed)
@app.exception_handler(BadInput)
def protocol_error(_request, error):
    return JSONResponse({"error": str(error)}, 404 if isinstance(error, NotServed) else 400)


@app.get("/models")
def models():
    return [served.describe() | {"status": "ok", "project": None} for served in hot.held.values()]


@app.get("/health")
def health():
    count = len(hot.held)
    return JSONResponse({"status": "ok" if count else "degraded", "models_loaded": count}, 200 if count else 503)


def reload(name=None):
    try:
        return hot.reload(name)
    except Exception as error:
        raise HTTPException(500, str(error)) from error


@app.post("/reload", dependencies=ADMIN)
def reload_all():
    reloaded = sorted(f"{served.name}@{served.alias}" for served in reload())
    return {"reloaded": reloaded, "count": len(reloaded)}


@app.post("/reload/{name}", dependencies=ADMIN)
def reload_one(name: str):
    return {"model": name, "reloaded_aliases": len(reload(name))}


@app.get("/v2")
def server_metadata():
    return {"name": "examlops-ray-serving", "version": "lab", "extensions": []}


@app.get("/v2/health/live")
def live():
    return verdict(True)


@app.get("/v2/health/ready")
def ready():
    return verdict(hot.held)


@app.get("/v2/models/{name}/ready")
@app.get("/v2/models/{name}/versions/{version}/ready")
def model_ready(name: str, version: str | None = None):
    return verdict(hot.find(name, version=version))


@app.get("/v2/models/{name}")
@app.get("/v2/models/{name}/versions/{version}")
def model_metadata(name: str, version: str | None = None):
    served = hot.resolve(name, version=version)
    tensor = {"datatype": "FP64", "shape": [-1]}
    return {
        "name": name,
        "versions": [served.version],
        "platform": "mlflow",
        "inputs": [{"name": column} | tensor for column in served.columns],
        "outputs": [{"name": "predict"} | tensor],
    }


def rows_of(body, columns):
    """From a tensor for each column, or else from one tensor of rows."""
    try:
        tensors = {each["name"]: numpy.array(each["data"], float).reshape(each["shape"]) for each in body["inputs"]}
        if set(tensors) == set(columns):
            return numpy.column_stack([tensors[column] for column in columns])
        (rows,) = tensors.values()
        return numpy.atleast_2d(rows)
    except (KeyError, TypeError, ValueError) as error:
        raise BadInput(f"The inputs must be one tensor of rows, or one for each of {columns}.") from error


@app.post("/v2/models/{name}/infer")
@app.post("/v2/models/{name}/versions/{version}/infer")
def infer(name: str, body: dict, version: str | None = None):
    served = hot.resolve(name, (body.get("parameters") or {}).get("alias"), version)
    with measured(served) as record:
        data = record(served.predict(rows_of(body, served.columns)))
    return {
        "model_name": name,
        "model_version": served.version,
        "outputs": [{"name": "predict", "datatype": "FP64", "shape": [len(data)], "data": data}],
        "parameters": {"run_id": served.run_id} | ({"alias": served.alias} if served.alias else {}),
    }


@app.get("/infer-pipeline/traffic-rules")
def read_splits():
    return splits


@app.post("/infer-pipeline/traffic-rules/{name}", dependencies=ADMIN)
def write_split(name: str, rules: dict[str, int]):
    splits[name.lower()] = rules
    return {"ok": True, "model": name, "rules": rules}


class PipelineRequest(BaseModel):
    embedding: list[float]
    num_nodes: int
    model_name: str = "jpcp"
    alias: str = DEFAULT_ALIAS


def draw_alias(request):
    split = splits.get(request.model_name.lower(), {})
    # The site's router ignores a split with one entry. That fault is kept, since clients have to avoid it.
    if request.alias != DEFAULT_ALIAS or len(split) < 2:
        return request.alias
    return random.choices(list(split), list(split.values()))[0]


@app.post("/infer-pipeline/infer")
def pipeline(body: dict):
    try:
        request = PipelineRequest(**body)
        served = hot.resolve(request.model_name, draw_alias(request))
        with measured(served) as record:
            (prediction,) = record(served.predict([request.embedding[: len(served.columns)]]))
        return served.describe() | {"prediction": prediction}
    except (ValidationError, BadInput) as error:
        return JSONResponse({"error": "validation_error", "detail": str(error)}, 422)
    except NotServed as error:
        return JSONResponse({"error": "model_not_found", "detail": str(error)}, 404)
    except Exception as error:
        return JSONResponse({"error": "inference_failed", "detail": str(error)}, 500)
