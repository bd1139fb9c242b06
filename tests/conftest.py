"""Settings for every test, and for the processes that tests start."""

import os
import tempfile

# A developer's own Prefect profile must not receive the tests' runs.
for name in [name for name in os.environ if name.startswith("PREFECT_")]:
    del os.environ[name]
_PREFECT_HOME = tempfile.TemporaryDirectory(prefix="prefect-home-", ignore_cleanup_errors=True)

os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    DO_NOT_TRACK="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY="false",
    PREFECT_HOME=_PREFECT_HOME.name,
    PREFECT_SERVER_ANALYTICS_ENABLED="false",
    SNOWFLAKE_DISABLE_PLATFORM_DETECTION="true",
)

pytest_plugins = ["support.browser", "support.demo", "support.servers"]
