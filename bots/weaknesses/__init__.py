"""A player's strengths and weaknesses, from reviewed deals. Only the benchmark's modules load numba."""
