import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("labelling")

# The same examples on every run, and no verdict that rests on the speed of the machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
