"""The models that site_serving.py holds in memory."""

import logging
from dataclasses import dataclass, replace

import mlflow
import pandas
from mlflow.exceptions import MlflowException

DEFAULT_ALIAS = "Production"
ALIASES = (DEFAULT_ALIAS, "Canary", "Staging")


class NotServed(Exception):
    pass


class BadInput(Exception):
    pass


@dataclass(frozen=True)
class Served:
    name: str
    version: str
    model: mlflow.pyfunc.PyFuncModel
    alias: str | None = None

    @property
    def columns(self):
        return self.model.metadata.get_input_schema().input_names()

    @property
    def run_id(self):
        return self.model.metadata.run_id

    def describe(self):
        return {"model_name": self.name, "alias": self.alias, "model_version": self.version, "run_id": self.run_id}

    def predict(self, rows):
        try:
            table = pandas.DataFrame(rows, columns=self.columns, dtype=float)
        except (TypeError, ValueError) as error:
            raise BadInput(f"The model takes a number for each of {self.columns}: {error}") from error
        return self.model.predict(table).tolist()


def load(name, version, alias=None):
    return Served(name, str(version), mlflow.pyfunc.load_model(f"models:/{name}/{version}"), alias)


def registered_models():
    token = None
    while True:
        page = mlflow.MlflowClient().search_registered_models(page_token=token)
        yield from page
        if not (token := page.token):
            return


class HotSet:
    """Names match in any case: the site's control plane and its registry spell them differently."""

    def __init__(self):
        self.held = {}

    def reload(self, name=None):
        """Reloads one model or all, and gives what is then held of them."""

        def chosen(each):
            return name is None or each.lower() == name.lower()

        fresh = {}
        for model in registered_models():
            for alias in ALIASES:
                if not chosen(model.name) or alias not in model.aliases:
                    continue
                key = (model.name.lower(), alias)
                try:
                    fresh[key] = load(model.name, model.aliases[alias], alias)
                except (MlflowException, OSError):
                    # As at the site, the caller is not told, and the old version goes on answering.
                    logging.exception("Cannot load %s@%s", model.name, alias)
                    if key in self.held:
                        fresh[key] = self.held[key]
        self.held = {key: served for key, served in self.held.items() if not chosen(served.name)} | fresh
        return list(fresh.values())

    def find(self, name, alias=None, version=None):
        """What is in memory, or None."""
        if version is None:
            return self.held.get((name.lower(), alias or DEFAULT_ALIAS))
        for (key, _), served in self.held.items():
            if key == name.lower() and served.version == version:
                return replace(served, alias=None)
        return None

    def resolve(self, name, alias=None, version=None):
        if served := self.find(name, alias, version):
            return served
        if version is None:
            raise NotServed(f"Model '{name}' has no '{alias or DEFAULT_ALIAS}' alias loaded.")
        try:
            return load(name, version)
        except (MlflowException, OSError) as error:
            raise NotServed(f"Version '{version}' not found for model '{name}': {error}") from error
