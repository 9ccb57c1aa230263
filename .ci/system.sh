# shellcheck shell=bash
# Packages from Debian and conda-forge, for the checks.

# Installs those of the named packages that are not there yet.
install_packages() {
  local package absent=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || absent+=("$package")
  done
  ((${#absent[@]})) || return 0
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install --yes --no-install-recommends "${absent[@]}" >/dev/null
}

# Installs what Qt needs for OFFSCREEN or X11.
install_qt_packages() {
  local listed packages
  listed=$(python3 -c "from builder.commands.qt_libraries import $1; print(*$1.values())")
  read -ra packages <<<"$listed"
  install_packages "${packages[@]}"
}

# Makes an environment: from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  command -v micromamba >/dev/null || { echo "This check needs micromamba, to install ${*: -1}." >&2 && return 1; }
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}
