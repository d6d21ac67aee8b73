# shellcheck shell=bash
# What the scripts that run Node share.
# shellcheck source=scripts/ports.sh
source "$(dirname "${BASH_SOURCE[0]}")/ports.sh"

# Node, npm and the tools in package.json. Debian's npm would displace one that came with Node.
install_javascript_tools() {
    command -v node >/dev/null || install_packages nodejs
    command -v npm >/dev/null || install_packages npm
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    fi
}
