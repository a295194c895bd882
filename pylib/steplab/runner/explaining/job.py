"""The job that follows a failed Check."""

from typing import Any

from .. import checking


async def explain(job: dict[str, Any]) -> None:
    await checking.criteria_of(job)
