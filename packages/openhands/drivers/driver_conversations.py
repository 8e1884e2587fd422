"""Operations on SDK conversations, each known by a name that the check chooses."""

from typing import Any
from uuid import UUID

from driver_http import Json
from openhands.sdk import LLM, Agent, AgentContext, LocalConversation, Tool
from openhands.sdk.security.confirmation_policy import AlwaysConfirm
from openhands.sdk.skills import Skill

conversations: dict[str, LocalConversation] = {}


def dump(model: Any) -> Json:
    return {**model.model_dump(mode="json"), "kind": type(model).__name__}


def describe_skill(skill: Skill) -> Json:
    return {"name": skill.name, "content": skill.content}


def observe(name: str) -> Json:
    state = conversations[name].state
    context = state.agent.agent_context
    return {
        "id": str(state.id),
        "status": state.execution_status.value,
        "events": [dump(event) for event in state.events],
        "skills": [describe_skill(skill) for skill in context.skills] if context else [],
        "invoked_skills": list(state.invoked_skills),
    }


def open_conversation(
    name: str,
    workspace: str,
    persistence_dir: str,
    llm: Json,
    tools: list[Json],
    conversation_id: str | None = None,
    context: Json | None = None,
    always_confirm: bool = False,
) -> Json:
    if context is not None:
        context = {**context, "skills": [Skill(**skill) for skill in context.get("skills", [])]}
    agent = Agent(
        llm=LLM(**llm),
        tools=[Tool(**tool) for tool in tools],
        agent_context=None if context is None else AgentContext(**context),
    )
    conversation = conversations[name] = LocalConversation(
        agent=agent,
        workspace=workspace,
        persistence_dir=persistence_dir,
        conversation_id=None if conversation_id is None else UUID(conversation_id),
        visualizer=None,
    )
    if always_confirm:
        conversation.set_confirmation_policy(AlwaysConfirm())
    return observe(name)


def send_message(name: str, text: str) -> Json:
    conversations[name].send_message(text)
    return observe(name)


def run(name: str) -> Json:
    try:
        conversations[name].run()
    except Exception as error:
        cause = error.__cause__
        raised = {"type": type(error).__name__, "cause": cause and type(cause).__name__, "text": str(error)}
        return {**observe(name), "raised": raised}
    return observe(name)


def reject_pending_actions(name: str, reason: str) -> Json:
    conversations[name].reject_pending_actions(reason)
    return observe(name)


def close(name: str) -> Json:
    observed = observe(name)
    conversations.pop(name).close()
    return observed


OPERATIONS = (open_conversation, send_message, run, reject_pending_actions, close)
