#!/bin/sh
# Installs what tests/other_browsers drives, where it is missing and can be installed.
# It never fails: a test skips without its program, and names it.

is_installed() {
  PATH=".venv/geckodriver/bin:$PATH" command -v "$1" >/dev/null
}

# The tests, which start meanwhile, wait for this lock. It is let go when the script ends.
if is_installed flock; then
  exec 9>.venv/other-browsers.lock
  flock 9
fi

packages=""
is_installed firefox-esr || is_installed firefox || packages="firefox-esr"
is_installed WebKitWebDriver || packages="$packages webkit2gtk-driver"
is_installed Xvfb || packages="$packages xvfb"

# Debian has no geckodriver.
if ! is_installed geckodriver && is_installed micromamba; then
  micromamba create --quiet --yes --prefix "$PWD/.venv/geckodriver" \
    --override-channels --channel conda-forge geckodriver 9>&- &
fi

if [ -n "$packages" ] && is_installed apt-get && [ "$(id -u)" = 0 ]; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq 9>&-
  # One at a time, so that a package which this system lacks does not hold back the rest.
  for package in $packages; do
    apt-get install -qq -y --no-install-recommends "$package" >/dev/null 9>&-
  done
fi

wait
exit 0
