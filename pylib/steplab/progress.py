"""Progress messages. They go to standard error, which leaves standard output to results."""

from rich.console import Console

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def announce(step: str) -> None:
    console.print(f"{step}...", style="dim")


def warn(warning: object) -> None:
    console.print(f"Warning: {warning}", style="yellow")
