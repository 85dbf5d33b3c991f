"""A Gymnasium environment in which a policy drives a scenario's robot: `gymnasium.make("townsfolk.gym:Robot-v0")`."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Unpack, get_args

import numpy as np
from numpy.typing import NDArray

from townsfolk.engine import battery, model_options, robots, tasks
from townsfolk.engine.bodies import Mode
from townsfolk.engine.episodes import Episode, LateSwitchboard
from townsfolk.engine.errors import BadInput
from townsfolk.engine.model_options import ModelOptions
from townsfolk.engine.setup import create_run
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.intents import Order, OrderKind
from townsfolk.mind.core.records import Dealing
from townsfolk.models import Budget, Limits
from townsfolk.scenario import load_scenario
from townsfolk.world.names import find_name

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('the robot\'s environment needs Gymnasium: pip install "townsfolk[robot]"') from error

__all__ = ["RobotEnv"]

_Observation = dict[str, Any]
_FOR_SOMEONE: tuple[OrderKind, ...] = ("serve", "reassure", "decline")
_SILENT = {"talk": False, "planning": "none", "memory": "no-reflection-or-plans", "judge": "encoder"}
"""With these, and nothing to read, solve or react to, no resident needs a language model."""
_LONG_WAIT = 30 * MINUTE
_POINTS = 10
"""So many points of satisfaction are worth one task."""


class RobotEnv(gymnasium.Env[_Observation, int]):
    """One step is a game minute. The reward is 1 for each task done, plus a tenth of the change in satisfaction.

    Without `talk`, residents keep to their routines and wave for what they want, and no language model is loaded.
    """

    def __init__(
        self,
        scenario: str | Path = "robot",
        *,
        robot: str | None = None,
        talk: bool = False,
        max_calls: int | None = None,
        max_cost: float | None = None,
        render_mode: str | None = None,
        **options: Unpack[ModelOptions],
    ) -> None:
        if render_mode is not None:
            cure = (
                "Leave render_mode out. To watch an episode, keep it with reset(options={'out': FILE}), and view that."
            )
            raise BadInput(f"this environment draws nothing. {cure}")
        loaded = load_scenario(scenario)
        machines = {one.id: one for one in loaded.residents if one.robot}
        if not machines or (robot is None and len(machines) > 1):
            cure = "Name one with robot=." if machines else "Give a resident `robot`, as the scenario `robot` does."
            raise BadInput(f"{scenario} has {len(machines)} robots. {cure}")
        self._robot = find_name(robot, {k: v.name for k, v in machines.items()}, "robot") if robot else min(machines)
        if machines[self._robot].arrives or machines[self._robot].leaves:
            raise BadInput("a robot that a policy drives must be there throughout. Remove its `arrives` and `leaves`.")
        silent = {"settings": loaded.settings | _SILENT, "boards": (), "puzzle": None, "timeline": ()}
        self._scenario = loaded if talk else loaded.model_copy(update=silent)
        self._people = [one.id for one in loaded.residents if not one.robot]
        self.people = tuple(one.name for one in loaded.residents if not one.robot)
        """In the order of the observation's rows."""
        self._orders = [None, Order(kind="charge")]
        self._orders += [Order(kind=kind, asker=asker) for asker in self._people for kind in _FOR_SOMEONE]
        self.actions = ("carry on", "charge", *(f"{kind} {name}" for name in self.people for kind in _FOR_SOMEONE))
        """What each action means."""
        self.action_space: spaces.Space[Any] = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            battery=spaces.Box(0, 1, (1,), np.float32),
            doing=spaces.Discrete(len(get_args(Mode))),
            requests=spaces.Box(0, 1, (len(self._people), 5), np.float32),
        )
        self._models = LateSwitchboard(model_options.choose(**options), Budget(Limits(max_calls, max_cost)))
        self._episode: Episode | None = None
        self._workings: tuple[ThreadPoolExecutor, asyncio.Runner, TemporaryDirectory[str]] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """With `options={"out": FILE}` the episode is kept as a run, which is whole after the next reset or close."""
        super().reset(seed=seed)
        if unknown := set(options or ()) - {"out"}:
            raise BadInput(f"{min(map(str, unknown))!r} is not an option of reset. The only one is 'out'.")
        self._end_episode()
        # The engine has a thread of its own, since a notebook's is taken by another event loop.
        self._workings = self._workings or (ThreadPoolExecutor(1), asyncio.Runner(), TemporaryDirectory())
        scratch = Path(self._workings[2].name, "episode.run")
        scratch.unlink(missing_ok=True)
        path = Path((options or {}).get("out") or scratch)
        drawn = int(self.np_random.integers(2**31))
        create_run(path, self._scenario, self._models.choice, drawn if seed is None else seed, None)
        self._episode = Episode(path, self._robot, self._scenario.start + self._scenario.duration)
        self._wait(self._episode.begin(self._models))
        self._score = 0
        return self._look(self._episode)

    def step(self, action: int) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """An order for someone who wants nothing does nothing. A new task or a charge breaks off the last."""
        if (episode := self._episode) is None or episode.now >= episode.until:
            raise gymnasium.error.ResetNeeded("the episode is over or has not begun. Call reset first.")
        if not self.action_space.contains(action):
            raise BadInput(f"{action!r} is not an action. They go from 0 to {len(self.actions) - 1}.")
        self._wait(episode.step(self._orders[int(action)], MINUTE))
        observation, info = self._look(episode)
        score = _POINTS * info["done"] + int(info["satisfaction"].sum()) - Dealing.AT_FIRST * len(self._people)
        reward, self._score = (score - self._score) / _POINTS, score
        return observation, reward, False, episode.now >= episode.until, info

    def close(self) -> None:
        self._end_episode()
        if self._workings:
            thread, runner, folder = self._workings
            self._wait(self._models.__aexit__())
            thread.submit(runner.close).result()
            thread.shutdown()
            folder.cleanup()
            self._workings, self._models = None, LateSwitchboard(self._models.choice, self._models.budget)

    def _end_episode(self) -> None:
        episode, self._episode = self._episode, None
        if episode:
            self._wait(episode.close())

    def _wait(self, work: Coroutine[Any, Any, None]) -> None:
        assert self._workings
        self._workings[0].submit(self._workings[1].run, work).result()

    def _look(self, episode: Episode) -> tuple[_Observation, dict[str, Any]]:
        stage, now = episode.stage, episode.now
        machine = robots.machine_of(stage, self._robot)
        requests: NDArray[np.float32] = np.zeros((len(self._people), 5), np.float32)
        for number in tasks.waiting_for(stage, self._robot):
            task = stage.tasks[number]
            able, waited = tasks.ability_for(stage, task) is not None, min(1, (now - task.asked) / _LONG_WAIT)
            requests[self._people.index(task.asker)] = 1, able, waited, task.reassured, number == machine.task
        spec = stage.setup.robots[self._robot]
        level = np.array([battery.charge_at(spec, machine, now) / battery.capacity(spec)], np.float32)
        dealings = (episode.engine.record_of(one, Dealing, self._robot) for one in self._people)
        for one, dealing in zip(self._people, dealings, strict=True):
            # One who has left the town keeps the opinion that they left with.
            episode.opinions[one] = dealing.satisfaction if dealing else episode.opinions.get(one, Dealing.AT_FIRST)
        return {"battery": level, "doing": np.int64(get_args(Mode).index(machine.mode)), "requests": requests}, {
            "time": clock.iso(now),
            "done": sum(one.robot == self._robot and one.treatment == "done" for one in stage.tasks.values()),
            "satisfaction": np.array([episode.opinions[one] for one in self._people], np.int64),
            "action_mask": np.concatenate([[1, 1], np.repeat(requests[:, 0], len(_FOR_SOMEONE))]).astype(np.int8),
        }


gymnasium.register("Robot-v0", entry_point=f"{__name__}:RobotEnv")
