"""The site's documented metrics, declared through Ray, whose exporter decides the names that Prometheus sees."""

import time
from contextlib import contextmanager

from ray.util.metrics import Counter, Histogram
from site_models import BadInput

SECONDS = [0.001, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5]

requests = Counter("examlops_predict_requests_total", tag_keys=("model_name", "alias", "status"))
latency = Histogram("examlops_predict_latency_seconds", boundaries=SECONDS, tag_keys=("model_name", "alias"))
values = Histogram("examlops_prediction_value", boundaries=[1, 10, 100, 1000], tag_keys=("model_name",))


@contextmanager
def measured(served):
    """Counts and times one request. It gives a function that records the predictions and passes them on."""
    tags = {"model_name": served.name, "alias": served.alias or "none"}

    def record(predictions):
        for prediction in predictions:
            values.observe(prediction, {"model_name": served.name})
        return predictions

    start, status = time.perf_counter(), "error"
    try:
        yield record
        status = "success"
        latency.observe(time.perf_counter() - start, tags)
    except BadInput:
        status = "invalid"
        raise
    finally:
        requests.inc(tags=tags | {"status": status})
