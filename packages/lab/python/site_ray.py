"""site_ray.py HOST PORT METRICS_PORT: hosts site_serving.py on a Ray cluster of one node. Start it through start-site-serving.ts."""

import signal
import sys

import ray
from ray import serve


def routes():
    # Imported here, so that only the replica loads MLflow and the models.
    from site_serving import app

    return app


@serve.deployment
@serve.ingress(routes)
class Site:
    pass


host, port, metrics_port = sys.argv[1:]
ray.init(
    address="local",
    include_dashboard=False,
    num_cpus=1,
    num_gpus=0,
    # A TPU that Ray found by itself would be looked up at Google's metadata address.
    resources={"TPU": 0},
    object_store_memory=80 * 2**20,
    _metrics_export_port=int(metrics_port),
)
serve.start(http_options={"host": host, "port": int(port)})
serve.run(Site.bind())
signal.pause()
