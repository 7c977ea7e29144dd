#!/usr/bin/env bash
# Runs ShellCheck on the project's scripts and actionlint on its workflows.
# The versions are fixed because each release adds warnings.
source "$(dirname "$0")/../lib/common.sh"

shellcheck_version=0.11.0
actionlint_version=1.7.12
conda_install "shellcheck-$shellcheck_version" "shellcheck=$shellcheck_version"
conda_install "actionlint-$actionlint_version" "actionlint=$actionlint_version"
shellcheck=$cache/shellcheck-$shellcheck_version/bin/shellcheck

cd "$root"
find tools -name '*.sh' -exec "$shellcheck" .ci/run {} +
"$cache/actionlint-$actionlint_version/bin/actionlint" -shellcheck "$shellcheck" .github/workflows/*.yml
say "ShellCheck and actionlint found nothing"
