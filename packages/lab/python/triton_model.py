"""One version of a model for Triton's Python backend. behaviour.json, beside it, is a `TritonVersion` of start-triton.ts."""

import json
import time
from pathlib import Path

import triton_python_backend_utils as triton


class TritonPythonModel:
    def initialize(self, args):
        self.config = json.loads(args["model_config"])
        self.behaviour = json.loads(Path(__file__).with_name("behaviour.json").read_text())
        if hold := self.behaviour.get("heldBy"):
            Path(f"{hold}.waiting").touch()
            while Path(hold).exists():
                time.sleep(0.05)
        if "loadError" in self.behaviour:
            raise RuntimeError(self.behaviour["loadError"])

    def execute(self, requests):
        return [self.answer(request) for request in requests]

    def answer(self, request):
        time.sleep(self.behaviour.get("seconds", 0))
        given = {tensor.name(): tensor.as_numpy() for tensor in request.inputs()}
        if {"a", "b"} <= given.keys():
            if (given["a"] < 0).any():
                # Raised, because this Triton counts an error that is returned as a success.
                raise ValueError("a must not be negative")
            given["y"] = self.behaviour.get("slope", 2) * given["a"] + given["b"]
        names = [output["name"] for output in self.config["output"]]
        return triton.InferenceResponse([triton.Tensor(name, given[name.removeprefix("same_")]) for name in names])
