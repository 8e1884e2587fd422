"""Drives the SDK, with one custom tool. Usage: python sdk_driver.py PORT"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from driver_http import Json, serve  # First, so that the guard covers the SDK's imports.
from driver_conversations import OPERATIONS, conversations, describe_skill, dump
from openhands.sdk import Action, Observation, ToolDefinition, register_tool
from openhands.sdk.skills import load_project_skills
from openhands.sdk.tool import ToolExecutor


class LedgerAction(Action):
    entry: str


class LedgerObservation(Observation):
    pass


class LedgerExecutor(ToolExecutor[LedgerAction, LedgerObservation]):
    """Appends, so that a call that ran twice shows."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __call__(self, action: LedgerAction, conversation: object = None) -> LedgerObservation:
        with self.path.open("a", encoding="utf-8") as ledger:
            ledger.write(f"{action.entry}\n")
        return LedgerObservation.from_text(text=f"booked {action.entry}")


class LedgerTool(ToolDefinition[LedgerAction, LedgerObservation]):
    @classmethod
    def create(cls, conv_state: Any) -> Sequence[Self]:
        return [
            cls(
                description="Adds an entry to the ledger.",
                action_type=LedgerAction,
                observation_type=LedgerObservation,
                executor=LedgerExecutor(Path(conv_state.workspace.working_dir, "ledger.txt")),
            )
        ]


def project_skills(directory: str) -> list[Json]:
    return [describe_skill(skill) for skill in load_project_skills(directory)]


def call_tool(name: str, tool: str, arguments: Json) -> Json:
    conversation = conversations[name]
    definition = conversation.agent.tools_map[tool]
    observation = definition(definition.action_from_arguments(arguments), conversation)
    return {"observation": dump(observation), "invoked_skills": list(conversation.state.invoked_skills)}


def tool_annotations(name: str, tool: str) -> Json | None:
    annotations = conversations[name].agent.tools_map[tool].annotations
    return None if annotations is None else annotations.model_dump(mode="json")


register_tool("ledger", LedgerTool)
serve(*OPERATIONS, project_skills, call_tool, tool_annotations)
