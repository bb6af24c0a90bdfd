# Sourced by the other scripts. It finds uv, or installs it inside the checkout, and defines `install`.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
unset VIRTUAL_ENV

fail() {
  echo "fabletop: $*" >&2
  exit 1
}

find_python() {
  for name in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$name" -c 'import sys; print(sys.executable)'
      return
    fi
  done
}

python=$(find_python)
uv=$(command -v uv || echo .tools/bin/uv)
if ! "$uv" --version >/dev/null 2>&1; then
  [ -n "$python" ] || fail "Python 3.11 or later is needed, and none is on the PATH."
  echo "Installing uv into .tools/ ..." >&2
  # Debian's Python may come with pip and without venv, or the other way round.
  if "$python" -m venv --clear .tools >/dev/null 2>&1; then
    .tools/bin/python -m pip install --quiet --disable-pip-version-check uv
  else
    rm -rf .tools
    "$python" -m pip install --quiet --target .tools uv
  fi || fail "uv could not be installed. Install it, or Python's venv module, and try again."
fi

# Bring .venv up to date with the project and these dependency groups.
install() {
  [ -x .venv/bin/python ] || echo "Installing Fabletop into .venv/ ..." >&2
  if [ -n "$python" ] && [ ! -x .venv/bin/python ]; then set -- --python "$python" "$@"; fi
  "$uv" sync --quiet --inexact --compile-bytecode "$@"
}
