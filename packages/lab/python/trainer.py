"""Offers `train` over HTTP."""

from fastapi import FastAPI, HTTPException
from mlflow.exceptions import MlflowException
from train import train

app = FastAPI()


@app.get("/health")
def health():
    return True


# Being async, it runs on the event loop's thread, so versions are numbered in the order of the calls.
@app.post("/train")
async def train_one(options: dict):
    try:
        return train(**options)
    except MlflowException as error:
        raise HTTPException(400, error.message) from error
