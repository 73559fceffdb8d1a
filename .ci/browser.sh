# Sourced by .ci/run. Provides Chromium, and makes a skipped browser test a failure.

if ! command -v "${SAYSO_TEST_BROWSER:-chromium}" >/dev/null; then
    as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends chromium fonts-liberation >/dev/null
    unset as_root
fi
export SAYSO_REQUIRE_BROWSER=1
