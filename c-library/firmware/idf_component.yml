version: "@VERSION@"
description: An exact solver for the knight-and-pawns game (LeetCode 3283)
