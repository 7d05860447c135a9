"""Prints how many steps `VecEnv` takes in a second of one core, with observations and masks."""

import time

import numpy as np

import quayholm

GAMES, ROUNDS = 256, 1500

envs, rng, spent = quayholm.VecEnv(GAMES, opponents=None, threads=1), np.random.default_rng(1), 0.0
envs.reset(seed=1)
for _ in range(ROUNDS):
    actions = (envs.action_masks() * rng.uniform(1, 2, envs.action_masks().shape)).argmax(1)
    started = time.process_time()
    envs.step(actions)
    spent += time.process_time() - started
print(round(GAMES * ROUNDS / spent))
