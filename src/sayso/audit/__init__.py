"""Look back at what was served: replay, diagnosis, evaluation, probing and influence."""
