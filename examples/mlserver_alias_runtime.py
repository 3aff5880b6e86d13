"""An MLServer runtime that serves a registry alias, and says which version that is.

Put this file beside a model-settings.json such as:

    {"name": "churn", "implementation": "mlserver_alias_runtime.AliasRuntime",
     "parameters": {"uri": "models:/churn@Production"}}

POST /v2/repository/models/churn/load then moves the server to the alias's present version.
"""

from mlflow import MlflowClient
from mlserver_mlflow import MLflowRuntime


class AliasRuntime(MLflowRuntime):
    async def load(self):
        parameters = self.settings.parameters
        alias_uri = parameters.uri
        name, _, alias = alias_uri.removeprefix("models:/").rpartition("@")
        version = str(MlflowClient().get_model_version_by_alias(name, alias).version)
        # Load by number, so that the version reported is the one loaded even if the alias moves meanwhile.
        parameters.uri = f"models:/{name}/{version}"
        try:
            ready = await super().load()
        finally:
            parameters.uri = alias_uri
        self.settings.versions = [version]
        return ready

    async def predict(self, payload):
        response = await super().predict(payload)
        response.model_version = self.settings.versions[0]
        return response
