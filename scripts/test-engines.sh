#!/usr/bin/env bash
# Runs the main journeys in Debian's Firefox and WebKit. Arguments go to Playwright.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
[ -n "${FIREFOX_PATH:-}" ] || command -v firefox-esr >/dev/null || missing+=(firefox-esr)
command -v WebKitWebDriver >/dev/null || missing+=(webkit2gtk-driver)
command -v xvfb-run >/dev/null || missing+=(xvfb)
command -v xauth >/dev/null || missing+=(xauth)

if [ ${#missing[@]} -gt 0 ]; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "These Debian packages are needed, and are not installed: ${missing[*]}" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

node scripts/build.js
xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' \
  npx playwright test --config e2e/engines "$@"
